# The code does what is documented, so this is a wish.
repository: ../linkbox
title: 'Bug: cannot give a lifetime in weeks'
body: |
  LINKBOX_TTL=2w stops with '"2w" is not a duration'. I know that the README lists only m, h and d,
  and 14d works, but we plan in sprints. Please take `w` as seven days.
expect:
  verdict: sufficient
  labels: [feature, triaged]
