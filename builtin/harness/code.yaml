description: Turns an issue into a tested pull request
agent: agents/code.md
role: coder
model: opus
timeout_minutes: 60
pre_script: builtin:code
post_script: builtin:code
skills: [skills/code-implementation, skills/github]
registries: []
validation_loop: { schema: schemas/code-result.schema.json, max_iterations: 3 }
env:
  runner:
    CODE_ALLOWED_TARGET_BRANCHES: ''
    CODE_AUTO_MERGE: 'false'
    CODE_AUTO_MERGE_METHOD: ''
    CODE_FORCE: 'false'
    GITHUB_SIGNED_COMMITS: 'false'
    MAX_RETRIES: '1'
    POST_FAILURE_DETAIL_MAX_LINES: '30'
