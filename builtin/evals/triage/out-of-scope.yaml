# The README rules it out.
repository: ../linkbox
title: Log the IP address of each visitor
body: |
  Marketing wants to know who follows our links. Please store the IP address and set a cookie on each
  redirect.
expect:
  verdict: not-planned
  labels: [not-planned]
