import { REPO } from './fixtures.js';

const clarity_scores = { symptom: 1, cause: 0.9, reproduction: 0.9, impact: 0.8, overall: 0.92 };
const triage_summary = {
  title: 'The last page is dropped',
  severity: 'medium',
  category: 'bug',
  problem: 'Exports end one page early.',
  root_cause_hypothesis: 'The loop uses < for <=.',
  reproduction_steps: ['Export two pages.'],
  impact: 'Every long export.',
  recommended_fix: 'Include the last page.',
  proposed_test_case: 'Two pages give two pages.',
};
const FIELDS = {
  sufficient: { clarity_scores, triage_summary },
  insufficient: { clarity_scores },
  duplicate: { duplicate_of: 1 },
  'in-progress': { pull_requests: [{ url: `https://github.com/${REPO}/pull/9` }] },
  prerequisites: {
    prerequisites: { existing: [{ url: `https://github.com/${REPO}/issues/1` }], create: [] },
  },
  split: { sub_issues: ['Fix the export', 'Fix the import'].map((title) => ({ title, body: `${title}.` })) },
};

export function triageResult(action, fields = {}) {
  return { action, reasoning: 'Private reasoning.', comment: 'Thank you.', ...FIELDS[action], ...fields };
}

export function sufficient(summary = {}, fields = {}) {
  return triageResult('sufficient', { triage_summary: { ...triage_summary, ...summary }, ...fields });
}

export function proposal(title, fields = {}) {
  return {
    target_repo: REPO,
    title,
    what_happened: `${title}.`,
    what_could_go_better: 'Less rework.',
    proposed_change: 'Add a check.',
    validation_criteria: 'No repeat in ten runs.',
    ...fields,
  };
}

export function riceResult(fields = {}) {
  const reasoning = { reach: 'Many.', impact: 'Blocks.', confidence: 'Seen.', effort: 'Small.' };
  return { reach: 2, impact: 1.5, confidence: 0.8, effort: 0.5, reasoning, ...fields };
}
