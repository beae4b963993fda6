# Takes the place of builtin:review while spec_loop is enabled.
base: builtin:review
pre_script: builtin:spec-review
post_script: builtin:spec-review
skills: [skills/spec-review]
