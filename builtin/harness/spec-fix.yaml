# Takes the place of builtin:fix while spec_loop is enabled.
base: builtin:fix
pre_script: builtin:spec-fix
post_script: builtin:spec-fix
skills: [skills/spec-coding]
