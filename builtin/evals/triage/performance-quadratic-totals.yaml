# It filters every link once for each target.
repository: ../linkbox
title: hitsByTarget blocks the server
body: |
  With 60,000 links, nearly all to different targets, one call of hitsByTarget takes most of a minute,
  and nothing is served meanwhile. With 6,000 it takes well under a second. The numbers it gives are
  right.
expect:
  verdict: sufficient
  labels: [ready-to-code]
