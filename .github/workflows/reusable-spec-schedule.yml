# One pass of the spec loop's scheduler, as the identity that reusable-dispatch.yml uses. The mint serves no other kind of workflow.
name: fullsend spec schedule
on:
  workflow_call:
    inputs:
      fullsend_dir: { type: string, default: .fullsend, description: The configuration folder }
      runner_image: { type: string, default: ubuntu-24.04, description: The runner label }
      app_id: { type: string, description: The ID of your own GitHub App }
      mint_url: { type: string, description: A token mint }
    secrets:
      FULLSEND_PRIVATE_KEY: { required: false }

permissions: {}

jobs:
  schedule:
    name: Schedule
    runs-on: ${{ inputs.runner_image }}
    permissions:
      actions: write
      contents: write
      id-token: write # the mint
      issues: write
      pull-requests: write
    steps:
      - uses: $/dist
        with:
          command: spec-schedule
          fullsend-dir: ${{ inputs.fullsend_dir }}
          app-id: ${{ inputs.app_id || vars.FULLSEND_APP_ID }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ inputs.mint_url || vars.FULLSEND_MINT_URL }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env:
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
