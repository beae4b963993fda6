# Triages again, at most three times, when the reporter of a needs-info issue replies.
public: [triage] # without this, only reporters with triage access count
entity_discovery: { enabled: true, agents: [triage] }
agents:
  - name: triage
    harness:
      entity_kinds: { source: work_item }
      entity_filters: { source: { github: 'label:needs-info' } }
      trigger: >-
        entity.comments.exists(c, c.actor.login == entity.author.login && !c.handled) &&
        (entity.receipt == null || entity.receipt.polled < 3)
