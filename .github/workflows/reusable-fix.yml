# Generated from reusable-dispatch.yml by scripts/workflows.js.
name: fullsend fix
on:
  workflow_call:
    inputs:
      agent:
        type: string
        description: For a dispatched workflow, the agent to run
      number:
        type: string
        description: For a dispatched workflow, the issue or pull request
      instruction:
        type: string
        description: For a dispatched workflow, what to tell the agent
      handoff:
        type: string
        description: The dispatched workflow's input of this name
      dry_run:
        type: boolean
        description: Print what the agents would write and write nothing
      fullsend_dir:
        type: string
        default: .fullsend
        description: The configuration folder
      runner_image:
        type: string
        default: ubuntu-24.04
        description: The runner label of every job
      route_runner:
        type: string
        description: Another label for Route
      publish_runner:
        type: string
        description: Another label for Publish
      app_id:
        type: string
        description: The ID of your own GitHub App
      mint_url:
        type: string
        description: A token mint
      gateway_url:
        type: string
        description: An OpenShell gateway to use in place of starting one
      proxy_url:
        type: string
        description: Where that gateway's sandboxes reach the Run job
      gcp_region:
        type: string
        description: The region of Claude on Vertex
      project_number:
        type: string
        description: The Projects board that prioritize fills
      event_action:
        type: string
        description: Not needed
      install_mode:
        type: string
        description: Not needed
      fullsend_ai_ref:
        type: string
        description: Not needed
      fullsend_version:
        type: string
        description: No effect
      source_repo:
        type: string
        description: Must be the calling repository
      matrix:
        type: string
        description: Must be empty
      jira_base_url:
        type: string
        description: For host scripts
      event_payload:
        type: string
        description: JSON that holds the number
      pr_number:
        type: string
        description: The same as `number`
      event_type:
        type: string
        description: Not needed
      trigger_source:
        type: string
        description: Not needed
    secrets:
      FULLSEND_PRIVATE_KEY:
        required: false
      ANTHROPIC_API_KEY:
        required: false
      ANTHROPIC_AUTH_TOKEN:
        required: false
      CLAUDE_CODE_OAUTH_TOKEN:
        required: false
      OPENAI_API_KEY:
        required: false
      FULLSEND_OPENAI_API_KEY:
        required: false
      GEMINI_API_KEY:
        required: false
      OPENROUTER_API_KEY:
        required: false
      FULLSEND_INFERENCE_GATEWAY_API_KEY:
        required: false
      AWS_BEARER_TOKEN_BEDROCK:
        required: false
      FULLSEND_GCP_WIF_PROVIDER:
        required: false
      FULLSEND_GCP_PROJECT_ID:
        required: false
      FULLSEND_GATEWAY_CA:
        required: false
      FULLSEND_GATEWAY_CERT:
        required: false
      FULLSEND_GATEWAY_KEY:
        required: false
      JIRA_TOKEN:
        required: false
      JIRA_USER_EMAIL:
        required: false
      FULLSEND_GITHUB_RUNNER_SECRETS:
        required: false
      OTEL_EXPORTER_OTLP_HEADERS:
        required: false
      OTEL_EXPORTER_OTLP_TRACES_HEADERS:
        required: false
permissions: {}
jobs:
  fix:
    uses: $/.github/workflows/reusable-dispatch.yml
    permissions:
      actions: write
      contents: write
      id-token: write
      issues: write
      packages: read
      pull-requests: write
    with:
      only: fix
      agent: ${{ inputs.agent }}
      number: ${{ format('{0}', inputs.number || inputs.pr_number || fromJSON(inputs.event_payload || '{}').pull_request.number || fromJSON(inputs.event_payload || '{}').issue.number) }}
      instruction: ${{ inputs.instruction }}
      handoff: ${{ inputs.handoff }}
      dry_run: ${{ inputs.dry_run }}
      fullsend_dir: ${{ inputs.fullsend_dir }}
      runner_image: ${{ inputs.runner_image }}
      route_runner: ${{ inputs.route_runner }}
      publish_runner: ${{ inputs.publish_runner }}
      app_id: ${{ inputs.app_id }}
      mint_url: ${{ inputs.mint_url }}
      gateway_url: ${{ inputs.gateway_url }}
      proxy_url: ${{ inputs.proxy_url }}
      gcp_region: ${{ inputs.gcp_region }}
      project_number: ${{ inputs.project_number }}
      event_action: ${{ inputs.event_action }}
      install_mode: ${{ inputs.install_mode }}
      fullsend_ai_ref: ${{ inputs.fullsend_ai_ref }}
      fullsend_version: ${{ inputs.fullsend_version }}
      source_repo: ${{ inputs.source_repo }}
      matrix: ${{ inputs.matrix }}
      jira_base_url: ${{ inputs.jira_base_url }}
    secrets:
      FULLSEND_PRIVATE_KEY: ${{ secrets.FULLSEND_PRIVATE_KEY }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      ANTHROPIC_AUTH_TOKEN: ${{ secrets.ANTHROPIC_AUTH_TOKEN }}
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      FULLSEND_OPENAI_API_KEY: ${{ secrets.FULLSEND_OPENAI_API_KEY }}
      GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
      OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
      FULLSEND_INFERENCE_GATEWAY_API_KEY: ${{ secrets.FULLSEND_INFERENCE_GATEWAY_API_KEY }}
      AWS_BEARER_TOKEN_BEDROCK: ${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}
      FULLSEND_GCP_WIF_PROVIDER: ${{ secrets.FULLSEND_GCP_WIF_PROVIDER }}
      FULLSEND_GCP_PROJECT_ID: ${{ secrets.FULLSEND_GCP_PROJECT_ID }}
      FULLSEND_GATEWAY_CA: ${{ secrets.FULLSEND_GATEWAY_CA }}
      FULLSEND_GATEWAY_CERT: ${{ secrets.FULLSEND_GATEWAY_CERT }}
      FULLSEND_GATEWAY_KEY: ${{ secrets.FULLSEND_GATEWAY_KEY }}
      JIRA_TOKEN: ${{ secrets.JIRA_TOKEN }}
      JIRA_USER_EMAIL: ${{ secrets.JIRA_USER_EMAIL }}
      FULLSEND_GITHUB_RUNNER_SECRETS: ${{ secrets.FULLSEND_GITHUB_RUNNER_SECRETS }}
      OTEL_EXPORTER_OTLP_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_HEADERS }}
      OTEL_EXPORTER_OTLP_TRACES_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_TRACES_HEADERS }}
