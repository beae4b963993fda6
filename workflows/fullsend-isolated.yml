name: fullsend
on:
  issues: { types: [opened, edited, labeled] }
  issue_comment: { types: [created] }
  pull_request: { types: [opened, synchronize, ready_for_review, closed, labeled, unlabeled] }
  pull_request_review: { types: [submitted] }
  workflow_run: { workflows: [CI, fullsend-fork-pr], types: [completed] } # a failure of CI starts a fix
  workflow_dispatch:
    inputs:
      agent: { description: The agent to run, required: true }
      number: { description: The issue or pull request }
      instruction: { description: What to tell the agent }
      handoff: { description: Leave empty unless a status comment says otherwise }

permissions: {}

jobs:
  fullsend:
    uses: fullsend-ai/fullsend/.github/workflows/reusable-dispatch.yml@v1
    # The most that any job gets. The one that runs the agent can only read.
    permissions:
      actions: write
      contents: write
      id-token: write
      issues: write
      packages: read
      pull-requests: write
    with:
      agent: ${{ inputs.agent }}
      number: ${{ inputs.number }}
      instruction: ${{ inputs.instruction }}
      handoff: ${{ inputs.handoff }}
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
