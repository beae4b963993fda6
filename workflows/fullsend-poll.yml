# Starts the agents in `entity_discovery` wherever their triggers hold. Keep this file's name.
name: fullsend-poll
on:
  schedule: [{ cron: '7,22,37,52 * * * *' }]
  workflow_dispatch:

permissions: {}

jobs:
  poll:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    concurrency: { group: fullsend-poll }
    permissions:
      actions: write # to start the runs
      contents: read
      id-token: write # to prove where the poll runs
      issues: read
      pull-requests: read
    steps:
      - uses: fullsend-ai/fullsend@v1
        with:
          command: poll
          # The same identity as the agents have, so that their receipts count.
          app-id: ${{ vars.FULLSEND_APP_ID }}
          private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}
          mint-url: ${{ vars.FULLSEND_MINT_URL }}
          app-set: ${{ vars.FULLSEND_APP_SET }}
        env:
          FULLSEND_KILL_SWITCH: ${{ vars.FULLSEND_KILL_SWITCH }}
