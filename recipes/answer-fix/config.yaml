# Answers every /fs-fix that no run has handled, such as one whose webhook was lost.
entity_discovery: { enabled: true, agents: [fix] }
agents:
  - name: fix
    harness:
      entity_kinds: { source: change_proposal }
      trigger: entity.comments.exists(c, c.command == "/fs-fix" && c.actor.kind == "human" && !c.handled)
