finding=$(sed -n 's/^## \([^:]*\):.*/\1/p' "$FULLSEND_CONTEXT_DIR/feedback.md")
sed -i 's|return .*|return Math.ceil(total / pageSize);|' pages.mjs
echo 'assert.equal(pageCount(20, 10), 2);' >> pages.test.mjs
git commit --quiet --all --message 'Round the page count up'
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<EOF
{
  "summary": "The count is now rounded up.",
  "actions": [{ "finding": "$finding", "type": "fix", "description": "Rounds up, with a test of an exact multiple." }]
}
EOF
