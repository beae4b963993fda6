rules:
  unpinned-uses:
    config:
      policies:
        # Users follow our major tag, and `$/` is the running workflow's own commit.
        fullsend-ai/fullsend/*: ref-pin
        '*': hash-pin
  dangerous-triggers:
    # Nothing of the run that triggers them is checked out, downloaded or executed.
    ignore: [fullsend.yml, fullsend-isolated.yml, fullsend-spec-schedule.yml]
  secrets-outside-env:
    # The secrets are the caller's, and an environment would be one more thing for every user to set up.
    disable: true
