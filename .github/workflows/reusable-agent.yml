# One run of one agent, as Route booked it. reusable-dispatch.yml calls this.
name: fullsend agent
on:
  workflow_call:
    inputs:
      ticket: { type: string, required: true, description: 'Which run this is, from Route' }
      jobs: { type: string, required: true, description: '`split`, `combined` or `publish`' }
      sandbox: { type: string, required: true }
      fullsend_dir: { type: string, required: true }
      run_runner: { type: string, required: true }
      publish_runner: { type: string, required: true }
      app_id: { type: string }
      mint_url: { type: string }
      gateway_url: { type: string }
      proxy_url: { type: string }
      gcp_region: { type: string }
      project_number: { type: string }
      jira_base_url: { type: string }
    secrets:
      FULLSEND_PRIVATE_KEY: { required: false }
      ANTHROPIC_API_KEY: { required: false }
      ANTHROPIC_AUTH_TOKEN: { required: false }
      CLAUDE_CODE_OAUTH_TOKEN: { required: false }
      OPENAI_API_KEY: { required: false }
      FULLSEND_OPENAI_API_KEY: { required: false }
      GEMINI_API_KEY: { required: false }
      OPENROUTER_API_KEY: { required: false }
      FULLSEND_INFERENCE_GATEWAY_API_KEY: { required: false }
      AWS_BEARER_TOKEN_BEDROCK: { required: false }
      FULLSEND_GCP_WIF_PROVIDER: { required: false }
      FULLSEND_GCP_PROJECT_ID: { required: false }
      FULLSEND_GATEWAY_CA: { required: false }
      FULLSEND_GATEWAY_CERT: { required: false }
      FULLSEND_GATEWAY_KEY: { required: false }
      JIRA_TOKEN: { required: false }
      JIRA_USER_EMAIL: { required: false }
      FULLSEND_GITHUB_RUNNER_SECRETS: { required: false }
      OTEL_EXPORTER_OTLP_HEADERS: { required: false }
      OTEL_EXPORTER_OTLP_TRACES_HEADERS: { required: false }

permissions: {}

jobs:
  # The model key, and nothing that can write.
  run:
    name: Run
    if: inputs.jobs == 'split'
    runs-on: ${{ inputs.run_runner }}
    permissions:
      actions: read
      contents: read
      id-token: write # the model clouds
      issues: read
      packages: read
      pull-requests: read
    outputs:
      artifact: ${{ steps.run.outputs.artifact }}
      reason: ${{ steps.run.outputs.reason }}
      attempt: ${{ github.run_attempt }}
    steps:
      - &sandbox
        name: OpenShell sandbox
        if: inputs.sandbox == 'openshell'
        uses: $/dist
        with:
          command: sandbox
          sandbox: openshell
          gateway-url: ${{ inputs.gateway_url }}
          gateway-ca: ${{ secrets.FULLSEND_GATEWAY_CA }}
          gateway-cert: ${{ secrets.FULLSEND_GATEWAY_CERT }}
          gateway-key: ${{ secrets.FULLSEND_GATEWAY_KEY }}
          proxy-url: ${{ inputs.proxy_url }}
      - id: run
        name: Run the agent
        uses: $/dist
        with:
          command: run
          ticket: ${{ inputs.ticket }}
          fullsend-dir: ${{ inputs.fullsend_dir }}
          sandbox: ${{ inputs.sandbox }}
          proxy-url: ${{ inputs.proxy_url }}
        env: &agent-environment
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
          ANTHROPIC_BASE_URL: ${{ vars.ANTHROPIC_BASE_URL }}
          OPENAI_BASE_URL: ${{ vars.OPENAI_BASE_URL }}
          GOOGLE_GEMINI_BASE_URL: ${{ vars.GOOGLE_GEMINI_BASE_URL }}
          OPENROUTER_BASE_URL: ${{ vars.OPENROUTER_BASE_URL }}
          FULLSEND_RUNTIME: ${{ vars.FULLSEND_RUNTIME }}
          FULLSEND_MODEL: ${{ vars.FULLSEND_MODEL }}
          FULLSEND_EFFORT: ${{ vars.FULLSEND_EFFORT }}
          FULLSEND_GCP_REGION: ${{ inputs.gcp_region }}
          FULLSEND_AWS_ROLE_ARN: ${{ vars.FULLSEND_AWS_ROLE_ARN }}
          AWS_REGION: ${{ vars.AWS_REGION }}
          JIRA_BASE_URL: ${{ inputs.jira_base_url }}
          JIRA_TOKEN: ${{ secrets.JIRA_TOKEN }}
          JIRA_USER_EMAIL: ${{ secrets.JIRA_USER_EMAIL }}
          FULLSEND_GITHUB_RUNNER_SECRETS: ${{ secrets.FULLSEND_GITHUB_RUNNER_SECRETS }}
          OTEL_EXPORTER_OTLP_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_HEADERS }}
          OTEL_EXPORTER_OTLP_TRACES_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_TRACES_HEADERS }}
          OTEL_EXPORTER_OTLP_ENDPOINT: ${{ vars.OTEL_EXPORTER_OTLP_ENDPOINT }}
          OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: ${{ vars.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT }}
          OTEL_EXPORTER_OTLP_CERTIFICATE: ${{ vars.OTEL_EXPORTER_OTLP_CERTIFICATE }}
          OTEL_RESOURCE_ATTRIBUTES: ${{ vars.OTEL_RESOURCE_ATTRIBUTES }}
          OTEL_SDK_DISABLED: ${{ vars.OTEL_SDK_DISABLED }}
          OTEL_EXPORTER_OTLP_PROTOCOL: ${{ vars.OTEL_EXPORTER_OTLP_PROTOCOL }}
          OTEL_SERVICE_NAME: ${{ vars.OTEL_SERVICE_NAME }}
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
          FULLSEND_PROJECT_NUMBER: ${{ inputs.project_number }}

  # What can write, and no model key.
  publish:
    name: Publish
    needs: run
    if: always() && inputs.jobs != 'combined'
    runs-on: ${{ inputs.publish_runner }}
    permissions:
      actions: write # hand-offs
      contents: write
      id-token: write # the mint
      issues: write
      pull-requests: write
    steps:
      - uses: $/dist
        with:
          command: publish
          ticket: ${{ inputs.ticket }}
          after: ${{ toJSON(needs.run) }}
          fullsend-dir: ${{ inputs.fullsend_dir }}
          app-id: ${{ inputs.app_id }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ inputs.mint_url }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env:
          # The harness is read again here, and its `env:` may name these.
          FULLSEND_GCP_REGION: ${{ inputs.gcp_region }}
          AWS_REGION: ${{ vars.AWS_REGION }}
          FULLSEND_GCP_PROJECT_ID: ''
          JIRA_BASE_URL: ${{ inputs.jira_base_url }}
          JIRA_TOKEN: ${{ secrets.JIRA_TOKEN }}
          JIRA_USER_EMAIL: ${{ secrets.JIRA_USER_EMAIL }}
          FULLSEND_GITHUB_RUNNER_SECRETS: ${{ secrets.FULLSEND_GITHUB_RUNNER_SECRETS }}
          OTEL_EXPORTER_OTLP_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_HEADERS }}
          OTEL_EXPORTER_OTLP_TRACES_HEADERS: ${{ secrets.OTEL_EXPORTER_OTLP_TRACES_HEADERS }}
          OTEL_EXPORTER_OTLP_ENDPOINT: ${{ vars.OTEL_EXPORTER_OTLP_ENDPOINT }}
          OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: ${{ vars.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT }}
          OTEL_EXPORTER_OTLP_CERTIFICATE: ${{ vars.OTEL_EXPORTER_OTLP_CERTIFICATE }}
          OTEL_RESOURCE_ATTRIBUTES: ${{ vars.OTEL_RESOURCE_ATTRIBUTES }}
          OTEL_SDK_DISABLED: ${{ vars.OTEL_SDK_DISABLED }}
          OTEL_EXPORTER_OTLP_PROTOCOL: ${{ vars.OTEL_EXPORTER_OTLP_PROTOCOL }}
          OTEL_SERVICE_NAME: ${{ vars.OTEL_SERVICE_NAME }}
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
          FULLSEND_PROJECT_NUMBER: ${{ inputs.project_number }}

  # In place of both, for a harness with host scripts, which share files.
  combined:
    name: Run and publish
    if: inputs.jobs == 'combined'
    runs-on: ${{ inputs.run_runner }}
    permissions:
      actions: write
      contents: write
      id-token: write
      issues: write
      packages: read
      pull-requests: write
    steps:
      - *sandbox
      - name: Run the agent and publish
        uses: $/dist
        with:
          command: auto
          ticket: ${{ inputs.ticket }}
          fullsend-dir: ${{ inputs.fullsend_dir }}
          sandbox: ${{ inputs.sandbox }}
          proxy-url: ${{ inputs.proxy_url }}
          app-id: ${{ inputs.app_id }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ inputs.mint_url }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env: *agent-environment
