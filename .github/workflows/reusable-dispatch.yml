# Routes an event, then runs each agent that it starts. docs/workflows.md is the guide.
name: fullsend dispatch
on:
  workflow_call:
    inputs:
      agent: { type: string, description: 'For a dispatched workflow, the agent to run' }
      number: { type: string, description: 'For a dispatched workflow, the issue or pull request' }
      instruction: { type: string, description: 'For a dispatched workflow, what to tell the agent' }
      handoff: { type: string, description: "The dispatched workflow's input of this name" }
      only: { type: string, description: Start no agent but this one }
      dry_run: { type: boolean, description: Print what the agents would write and write nothing }
      fullsend_dir: { type: string, default: .fullsend, description: The configuration folder }
      runner_image: { type: string, default: ubuntu-24.04, description: The runner label of every job }
      route_runner: { type: string, description: Another label for Route }
      publish_runner: { type: string, description: Another label for Publish }
      app_id: { type: string, description: The ID of your own GitHub App }
      mint_url: { type: string, description: A token mint }
      gateway_url: { type: string, description: An OpenShell gateway to use in place of starting one }
      proxy_url: { type: string, description: Where that gateway's sandboxes reach the Run job }
      gcp_region: { type: string, description: The region of Claude on Vertex }
      project_number: { type: string, description: The Projects board that prioritize fills }
      # The Go implementation's callers pass these, and GitHub rejects an input that is not declared.
      event_action: { type: string, description: Not needed }
      install_mode: { type: string, description: Not needed }
      fullsend_ai_ref: { type: string, description: Not needed }
      fullsend_version: { type: string, description: No effect }
      source_repo: { type: string, description: Must be the calling repository }
      matrix: { type: string, description: Must be empty }
      jira_base_url: { type: string, description: For host scripts }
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
  route:
    name: Route
    # No runner for a plain comment or a CI run that passed. The action decides everything else.
    if: >-
      (github.event_name != 'issue_comment' || startsWith(github.event.comment.body, '/fs-')) &&
      (github.event_name != 'workflow_run' ||
      contains(fromJSON('["failure", "timed_out"]'), github.event.workflow_run.conclusion) ||
      (github.event.workflow_run.name == 'fullsend-fork-pr' && github.event.workflow_run.conclusion == 'success'))
    runs-on: ${{ inputs.route_runner || inputs.runner_image }}
    permissions: &status-permissions
      actions: read # when a person started the run
      contents: read
      id-token: write # the mint
      issues: write
      pull-requests: write
    outputs:
      runs: ${{ steps.route.outputs.runs }}
    steps:
      - id: route
        uses: $/dist
        with:
          command: route
          caller: ${{ toJSON(inputs) }}
          agent: ${{ inputs.agent || inputs.only }}
          number: ${{ inputs.number }}
          instruction: ${{ inputs.instruction }}
          handoff: ${{ inputs.handoff }}
          dry-run: ${{ inputs.dry_run }}
          fullsend-dir: ${{ inputs.fullsend_dir }}
          app-id: ${{ inputs.app_id || vars.FULLSEND_APP_ID }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ inputs.mint_url || vars.FULLSEND_MINT_URL }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env:
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
          JIRA_BASE_URL: ${{ inputs.jira_base_url }}
          JIRA_TOKEN: ${{ secrets.JIRA_TOKEN }}
          JIRA_USER_EMAIL: ${{ secrets.JIRA_USER_EMAIL }}

  agent:
    name: ${{ matrix.run.agent }}
    needs: route
    # Route fails if it refuses one run, and the others still start.
    if: ${{ !cancelled() && needs.route.outputs.runs != '' }}
    strategy:
      fail-fast: false
      matrix:
        run: ${{ fromJSON(needs.route.outputs.runs || '[{}]') }}
    # The group is joined only after Route has said yes, and nothing in it is ever cancelled.
    concurrency:
      group: fullsend-${{ matrix.run.agent }}-on-${{ matrix.run.number }}
      queue: max
    permissions:
      actions: write
      contents: write
      id-token: write
      issues: write
      packages: read
      pull-requests: write
    uses: $/.github/workflows/reusable-agent.yml
    with:
      ticket: ${{ matrix.run.ticket }}
      jobs: ${{ matrix.run.jobs }}
      sandbox: ${{ matrix.run.sandbox }}
      fullsend_dir: ${{ inputs.fullsend_dir }}
      run_runner: ${{ inputs.runner_image }}
      publish_runner: ${{ inputs.publish_runner || inputs.runner_image }}
      app_id: ${{ inputs.app_id || vars.FULLSEND_APP_ID }}
      mint_url: ${{ inputs.mint_url || vars.FULLSEND_MINT_URL }}
      gateway_url: ${{ inputs.gateway_url }}
      proxy_url: ${{ inputs.proxy_url }}
      gcp_region: ${{ inputs.gcp_region || vars.FULLSEND_GCP_REGION }}
      project_number: ${{ inputs.project_number || vars.FULLSEND_PROJECT_NUMBER }}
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

  # A run that is cancelled in the queue, or whose last job is lost, has no job of its own left to end its status.
  finalize:
    name: Finalize
    needs: [route, agent]
    if: always() && needs.route.outputs.runs != '' && needs.agent.result != 'success'
    runs-on: ${{ inputs.route_runner || inputs.runner_image }}
    permissions: *status-permissions
    steps:
      - uses: $/dist
        with:
          command: finalize
          ticket: ${{ join(fromJSON(needs.route.outputs.runs).*.ticket, ' ') }}
          after: ${{ toJSON(needs.agent) }}
          fullsend-dir: ${{ inputs.fullsend_dir }}
          app-id: ${{ inputs.app_id || vars.FULLSEND_APP_ID }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ inputs.mint_url || vars.FULLSEND_MINT_URL }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env:
          JIRA_BASE_URL: ${{ inputs.jira_base_url }}
          JIRA_TOKEN: ${{ secrets.JIRA_TOKEN }}
          JIRA_USER_EMAIL: ${{ secrets.JIRA_USER_EMAIL }}
