# Takes the place of builtin:triage while spec_loop is enabled.
base: builtin:triage
pre_script: builtin:spec-triage
post_script: builtin:spec-triage
skills: [skills/spec-triage]
