# A fork's pull request gets no secrets. This does nothing but finish, which starts fullsend.yml on the default branch.
name: fullsend-fork-pr
on:
  pull_request: { types: [opened, synchronize, ready_for_review] }

permissions: {}

jobs:
  signal:
    if: github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-24.04
    steps:
      - run: 'true'
