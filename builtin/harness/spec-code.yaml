# Takes the place of builtin:code while spec_loop is enabled.
base: builtin:code
pre_script: builtin:spec-code
post_script: builtin:spec-code
skills: [skills/spec-coding]
