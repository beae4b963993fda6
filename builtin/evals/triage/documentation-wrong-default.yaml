# config.mjs has 20.
repository: ../linkbox
title: README gives the wrong default for LINKBOX_LIMIT
body: |
  The table says 100, but with the variable unset my 21st link in a minute gets 429. 20 is a sensible
  limit, so only the README needs correcting.
expect:
  verdict: sufficient
  labels: [documentation, ready-to-code]
