description: Compares proposed requirements with the rest of the specification
base: builtin:review
agent: agents/conflict-check.md
timeout_minutes: 10
pre_script: builtin:conflict-check
post_script: builtin:conflict-check
validation_loop: { schema: schemas/conflict-check-result.schema.json, max_iterations: 2 }
trigger: >-
  event.entity.kind == 'change_proposal' && event.transition.kind in ['opened', 'synchronized'] &&
  !event.state.change_proposal.head_ref.startsWith('agent/')
