sed -i "s/is ok @req:REQ-HEALTH-10577/is healthy @req:REQ-HEALTH-48213/; s/'ok'/'healthy'/" tests/health.test.mjs
git commit --quiet --all --message 'Expect the status "healthy"'
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{
  "summary": "The retired requirement's test now expects the new word.",
  "tests": [{ "file": "tests/health.test.mjs", "name": "the status is healthy", "req": "REQ-HEALTH-48213" }]
}
EOF
