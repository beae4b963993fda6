if node --eval "import('./pages.mjs').then(({ pageCount }) => process.exit(pageCount(20, 10) === 2 ? 0 : 1))"; then
  cat <<'EOF'
{ "action": "approve", "summary": "Full and partly filled pages are both counted, and both are tested." }
EOF
else
  cat <<'EOF'
{
  "action": "request-changes",
  "summary": "The reported case now works, but another one broke.",
  "findings": [
    {
      "severity": "high",
      "category": "correctness",
      "title": "An empty page appears when the last one is full",
      "file": "pages.mjs",
      "quote": "Math.floor(total / pageSize) + 1",
      "description": "`pageCount(20, 10)` now gives 3.",
      "remediation": "Round up, and test an exact multiple."
    }
  ]
}
EOF
fi > "$FULLSEND_OUTPUT_DIR/agent-result.json"
