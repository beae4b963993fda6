# Runs code that agents wrote, so it gets no secret. The scheduler finds its reports by this file's name.
name: fullsend-spec-check
on:
  pull_request: { types: [opened, edited, synchronize, reopened, ready_for_review] }
  merge_group:
  push: { branches: [main, master] } # not needed with `merge: queue`
  workflow_dispatch:

permissions: { actions: read, contents: read, issues: read, pull-requests: read }

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.pull_request.head.sha || github.sha }}
          fetch-depth: 0
          persist-credentials: false
      - run: npm ci
      - uses: fullsend-ai/fullsend@v1
        with:
          command: spec-check

  # The one check to require. GitHub counts a skipped job as passed, so this one always runs.
  fullsend-spec:
    needs: [checks]
    if: always()
    runs-on: ubuntu-24.04
    permissions: {}
    steps:
      - if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled') || contains(needs.*.result, 'skipped')
        run: exit 1
