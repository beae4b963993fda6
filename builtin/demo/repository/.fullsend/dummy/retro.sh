cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{ "summary": "One fix round: the first change tested only the reported case. Nothing here calls for a new rule.", "proposals": [] }
EOF
