# The same cause as the second issue.
repository: ../linkbox
earlier_issues:
  - title: Add a JSON export
    body: |
      CSV is awkward for scripts.
  - title: CSV export does not quote fields
    body: |
      A target with a comma in it spills into the next column, because toCsv joins fields without quoting
      them.
title: Spreadsheet shows part of the URL under hits
body: |
  In the CSV export, the row for https://example.com/?ids=1,2,3 has five columns and not three.
expect:
  verdict: duplicate
  labels: [duplicate]
