id=$(sed -n 's/^## //p' "$FULLSEND_CONTEXT_DIR/requirements.md")
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<EOF
{
  "issues": [
    {
      "key": "status",
      "title": "Report the required status",
      "requirements": ["$id"],
      "paths": ["health.mjs", "tests/health.test.mjs"],
      "order": 1,
      "why": "One function holds the word."
    }
  ]
}
EOF
