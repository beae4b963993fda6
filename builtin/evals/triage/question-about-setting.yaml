# The README answers it.
repository: ../linkbox
title: Can links last for ever?
body: |
  We print short links on labels, so they must never expire. Is there a setting for that?
expect:
  verdict: question
  labels: [question]
