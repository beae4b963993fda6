# The earlier issue has a like symptom and another cause.
repository: ../linkbox
earlier_issues:
  - title: Links expire or vanish after a restart
    body: |
      Links created in the last minute before a restart give 404 afterwards, because save() runs only once
      a minute and not at shutdown.
title: Links with LINKBOX_TTL=2h expire after 12 minutes
body: |
  Set LINKBOX_TTL=2h, create a link and wait 12 minutes: it gives 404. No restart in between.
expect:
  verdict: sufficient
  labels: [bug, ready-to-code]
