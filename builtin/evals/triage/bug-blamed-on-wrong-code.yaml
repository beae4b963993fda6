# The symptom is real, and the cause is that toCsv does not quote.
repository: ../linkbox
title: createLink cuts the target at a comma
body: |
  I shortened https://example.com/map?at=52.5,13.4 and opened the CSV export in a spreadsheet. The
  target column ends at 52.5, and 13.4 is under "hits". Following the link works. I think createLink
  splits the URL.
expect:
  verdict: sufficient
  labels: [bug, ready-to-code]
