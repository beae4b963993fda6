agent: agents/nudge.md
role: review
entity_kinds: { source: change_proposal }
entity_filters: { source: { github: 'draft:false -label:hold' } }
schedule: { every: 1d }
trigger: event == null && entity.body != null && now - timestamp(entity.updated_at) > duration("336h")
post_script: builtin:effects
effects: { comment: true }
