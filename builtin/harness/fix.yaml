description: Answers review findings and failing checks on a pull request
agent: agents/fix.md
role: coder
model: opus
timeout_minutes: 25
pre_script: builtin:fix
post_script: builtin:fix
skills: [skills/fix-review, skills/github]
registries: []
validation_loop: { schema: schemas/fix-result.schema.json, max_iterations: 3 }
env:
  runner:
    GITHUB_SIGNED_COMMITS: 'false'
    ITERATION_CAP: '5'
    ITERATION_CAP_HUMAN: '10'
    MAX_RETRIES: '1'
    POST_FAILURE_DETAIL_MAX_LINES: '30'
    STRATEGY_ESCALATION_THRESHOLD: '3'
