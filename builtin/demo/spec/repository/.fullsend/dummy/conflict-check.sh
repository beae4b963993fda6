cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'
{
  "findings": [
    {
      "kind": "replaced",
      "ids": ["REQ-HEALTH-48213", "REQ-HEALTH-10577"],
      "explanation": "A monitor that still looks for \"ok\" will no longer find it."
    }
  ]
}
EOF
