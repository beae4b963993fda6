# Nothing says what happened.
repository: ../linkbox
title: Links are broken sometimes
body: |
  A few people told me that some links did not work last week. I do not know which. Please fix.
expect:
  verdict: insufficient
  labels: [needs-info]
