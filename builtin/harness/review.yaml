agent: agents/review.md
role: review
model: opus
timeout_minutes: 20
readonly_repo: true
pre_script: builtin:review
post_script: builtin:review
skills: [skills/pr-review, skills/code-review, skills/docs-review, skills/issue-labels, skills/github]
validation_loop: { schema: schemas/review-result.schema.json, max_iterations: 3 }
env:
  runner:
    REVIEW_FINDING_SEVERITY_THRESHOLD: low
    REVIEW_RISK_ASSESSMENT_ENABLED: 'true'
    REVIEW_PROTECTED_PATHS: >-
      .claude/, .cursor/, .fullsend/, .gitattributes, .github/, .gitignore, .pi/, .pre-commit-config.yaml,
      AGENTS.md, agents/, api-servers/, CLAUDE.md, CODEOWNERS, Containerfile, Dockerfile, harness/, images/,
      plugins/, policies/, profiles/, providers/, scripts/, skills/
