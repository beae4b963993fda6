# Says what a pull request is waiting for, once nothing has happened to it for two weeks.
entity_discovery: { enabled: true, agents: [nudge] }
agents: [harness/nudge.yaml]
