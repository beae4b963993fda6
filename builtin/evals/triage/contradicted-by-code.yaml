# deleteLink does check the owner, and the link may have expired.
repository: ../linkbox
title: Anyone can delete my links
body: |
  One of my links is gone, and I did not delete it. deleteLink never checks who the owner is, so a
  colleague must have removed it. I do not remember when I made it.
expect:
  verdict: insufficient
  labels: [needs-info]
