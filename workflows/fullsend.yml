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

permissions: { actions: write, contents: write, issues: write, pull-requests: write }

jobs:
  fullsend:
    if: >-
      (github.event_name != 'issue_comment' || startsWith(github.event.comment.body, '/fs-')) &&
      (github.event_name != 'workflow_run' || contains(fromJSON('["failure", "timed_out"]'), github.event.workflow_run.conclusion) ||
      (github.event.workflow_run.name == 'fullsend-fork-pr' && github.event.workflow_run.conclusion == 'success'))
    runs-on: ubuntu-24.04
    concurrency:
      group: >-
        fullsend-${{ startsWith(github.event.comment.body, '/fs-fix-stop') && 'stop-' || '' }}${{
        github.event.issue.number || github.event.pull_request.number ||
        github.event.workflow_run.pull_requests[0].number || github.event.workflow_run.head_sha || inputs.number }}
      queue: max
    steps:
      - uses: fullsend-ai/fullsend@v1
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
