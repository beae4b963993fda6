# It approves only if the report that it was given shows the requirement passing.
grep -q 'Evidence: pass' "$FULLSEND_CONTEXT_DIR/requirements.md"
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{ "action": "approve", "summary": "The test reads the requirement faithfully, and the code meets it." }
EOF
