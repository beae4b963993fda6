description: Scores an issue for reach, impact, confidence and effort
agent: agents/prioritize.md
role: prioritize
model: opus
timeout_minutes: 10
readonly_repo: true
pre_script: builtin:prioritize
post_script: builtin:prioritize
skills: [skills/github]
validation_loop: { schema: schemas/prioritize-result.schema.json, max_iterations: 3 }
env:
  runner:
    ORG: '' # the board's owner; the repository's owner when empty
    PROJECT_NUMBER: ''
