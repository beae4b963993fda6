# Scores up to ten open issues that are new or have changed.
name: fullsend-prioritize
on:
  schedule: [{ cron: '17 5 * * 1-5' }]

permissions: { contents: read, issues: write, pull-requests: read }

jobs:
  prioritize:
    runs-on: ubuntu-24.04
    concurrency: { group: fullsend-scoring, queue: max }
    steps:
      - uses: fullsend-ai/fullsend@v1
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
