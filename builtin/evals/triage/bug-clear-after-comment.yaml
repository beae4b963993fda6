# Only the comment makes it clear.
repository: ../linkbox
title: Does not start
body: |
  It crashes.
comments:
  - >-
    Sorry, more detail. On a fresh install, with no links.json yet, load() rejects with "ENOENT: no such
    file or directory, open 'links.json'". After `echo '[]' > links.json` it starts. A first start
    should just have no links.
expect:
  verdict: sufficient
  labels: [bug, ready-to-code]
