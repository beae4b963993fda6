name: fullsend-spec-schedule
on:
  issues: { types: [opened, closed, reopened, labeled, unlabeled, assigned] }
  issue_comment: { types: [created] }
  pull_request: { types: [opened, closed, labeled, unlabeled] }
  workflow_run: { workflows: [fullsend, fullsend-spec-check], types: [completed] }
  schedule: [{ cron: '*/10 * * * *' }]
  workflow_dispatch:

permissions: { actions: write, contents: write, issues: write, pull-requests: write }

jobs:
  schedule:
    # A fork's event has a token that cannot write. The next pass sees what it would have.
    if: >-
      (github.event_name != 'issue_comment' || startsWith(github.event.comment.body, '/')) &&
      (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-24.04
    # Each pass reads the whole board, so one that waits can stand for any number of events.
    concurrency: { group: fullsend-spec-schedule, cancel-in-progress: false }
    steps:
      - uses: fullsend-ai/fullsend@v1
        with:
          command: spec-schedule
        env:
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
