# Each could be merged alone.
repository: ../linkbox
title: Three things from our trial
body: |
  These are unrelated, and any one would help.

  1. Add a JSON export next to the CSV one.
  2. Let an owner hand a link over to another user.
  3. Read the settings from a file as well as from variables.
expect:
  verdict: split
  labels: []
