description: Cuts a source issue's requirements into managed issues
base: builtin:triage
agent: agents/plan.md
timeout_minutes: 15
pre_script: builtin:plan
post_script: builtin:plan
validation_loop: { schema: schemas/plan-result.schema.json, max_iterations: 2 }
trigger: >-
  event.entity.kind == 'work_item' && event.transition.kind == 'label_changed' &&
  event.transition.label.action == 'added' && event.transition.label.name.matches('(?i)^ready-to-plan$')
