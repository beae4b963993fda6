sed -i "s/'ok'/'healthy'/" health.mjs
git commit --quiet --all --message 'Report the status "healthy"'
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{ "title": "Report the status \"healthy\"", "pr_body": "`health()` returns the word that REQ-HEALTH-48213 asks for." }
EOF
