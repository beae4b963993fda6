# Triages the open issues that have no label, three in each poll and each once.
# Add `public: [triage]` to take in those from people without access.
entity_discovery: { enabled: true, agents: [triage], max_runs: 3 }
agents:
  - name: triage
    harness:
      entity_kinds: { source: work_item }
      entity_filters: { source: { github: 'no:label' } }
      trigger: entity.body != null && (entity.receipt == null || entity.receipt.through == "")
