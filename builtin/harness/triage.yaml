description: Checks an issue against the code and decides what it needs next
agent: agents/triage.md
role: triage
model: opus
timeout_minutes: 10
readonly_repo: true
pre_script: builtin:triage
post_script: builtin:triage
skills: [skills/github, skills/issue-labels]
validation_loop: { schema: schemas/triage-result.schema.json, max_iterations: 3 }
env:
  runner:
    TRIAGE_AUTO_CODE: 'on'
    TRIAGE_AUTO_CODE_CATEGORIES: bug,documentation,performance
