# Publishing the release v1.2.3 moves the tag v1, which users' workflows name.
name: Release
on:
  release: { types: [released] }

permissions: {}

concurrency: { group: release }

jobs:
  major-tag:
    runs-on: ubuntu-24.04
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { fetch-depth: 0, persist-credentials: false }
      - run: gh auth setup-git && node scripts/move-major-tag.js "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
