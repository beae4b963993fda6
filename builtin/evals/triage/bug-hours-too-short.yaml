# An hour is 360,000 ms in config.mjs.
repository: ../linkbox
title: Links expire far too early
body: |
  With LINKBOX_TTL=10h, a link that I create at 9:00 gives 404 from 10:00 on. With 600m it lasts until
  19:00, as it should. Node 22, latest main.
expect:
  verdict: sufficient
  labels: [bug, ready-to-code]
