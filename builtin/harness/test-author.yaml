description: Writes the failing tests for a managed issue's requirements
base: builtin:code
agent: agents/test-author.md
timeout_minutes: 30
pre_script: builtin:test-author
post_script: builtin:test-author
on_breach: revert
validation_loop: { schema: schemas/test-author-result.schema.json, max_iterations: 2 }
trigger: >-
  event.entity.kind == 'work_item' && event.transition.kind == 'label_changed' &&
  event.transition.label.action == 'added' && event.transition.label.name.matches('(?i)^ready-for-tests$')
