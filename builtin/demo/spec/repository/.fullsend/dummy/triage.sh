cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{
  "action": "sufficient",
  "reasoning": "The code does what the requirement says, and the issue wants something else.",
  "comment": "The check says \"ok\" because REQ-HEALTH-10577 tells it to, so this is a change of requirement and not a bug.",
  "clarity_scores": { "symptom": 1, "cause": 1, "reproduction": 1, "impact": 0.8, "overall": 0.97 },
  "spec": { "requirements": ["REQ-HEALTH-10577"], "changes_spec": true, "size": "S" },
  "triage_summary": {
    "title": "Report the status \"healthy\"",
    "severity": "low",
    "category": "feature",
    "problem": "A load balancer expects another word.",
    "root_cause_hypothesis": "The requirement names the word.",
    "reproduction_steps": ["Call health()."],
    "impact": "The load balancer takes the service for down.",
    "recommended_fix": "Replace the requirement.",
    "proposed_test_case": "health().status is \"healthy\"."
  }
}
EOF
