line=$(grep -n 'Math.floor' pages.mjs | cut -d: -f1)
cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<EOF
{
  "action": "sufficient",
  "reasoning": "The code shows the reported fault.",
  "comment": "Confirmed. pageCount (pages.mjs:$line) rounds down, so a last page that is not full is never counted.",
  "clarity_scores": { "symptom": 1, "cause": 1, "reproduction": 1, "impact": 0.8, "overall": 0.97 },
  "triage_summary": {
    "title": "A partly filled last page is not counted",
    "severity": "medium",
    "category": "bug",
    "problem": "25 results at 10 to a page give two pages, not three.",
    "root_cause_hypothesis": "pageCount rounds down.",
    "reproduction_steps": ["Call pageCount(25, 10)."],
    "impact": "The last results cannot be reached.",
    "recommended_fix": "Count the partly filled page.",
    "proposed_test_case": "pageCount(25, 10) is 3."
  }
}
EOF
