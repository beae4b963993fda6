description: Looks back on finished work and proposes what would make the next go better
agent: agents/retro.md
role: retro
model: opus
timeout_minutes: 30
readonly_repo: true
pre_script: builtin:retro
post_script: builtin:retro
skills:
  [
    skills/github,
    skills/retro-analysis,
    skills/finding-agent-runs,
    skills/agent-scaffolding,
    skills/autonomy-readiness,
  ]
validation_loop: { schema: schemas/retro-result.schema.json, max_iterations: 3 }
