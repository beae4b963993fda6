// What both sides are asked to do, what the model hands back, and the state that must come of it.
import { CORRECT, ISSUE, OFF_BY_ONE } from '../../../test/e2e/scene.js';

const COMMIT = `printf %s '${CORRECT['pages.mjs']}' > pages.mjs; git commit --quiet --all --message 'Round up'`;
const VERDICT = 'The count is wrong when the last page is full.';
const FINDING = {
  severity: 'high',
  category: 'correctness',
  file: 'pages.mjs',
  line: 2,
  description: VERDICT,
};
const alike = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

const openIssue = (repo) => repo.openIssue(ISSUE);
const openPull = (repo) =>
  repo.openPull({ branch: 'paging', files: OFF_BY_ONE, title: 'Count the last page' });
const says = ({ comments, reviews = [] }, text) =>
  [...comments, ...reviews].some(({ body }) => body.includes(text));

/** `result` is told the side where their schemas differ. */
export const AGENTS = {
  triage: {
    arrange: openIssue,
    result: () => ({
      action: 'sufficient',
      reasoning: 'The code shows it.',
      comment: VERDICT,
      clarity_scores: alike('symptom cause reproduction impact overall', 1),
      triage_summary: {
        ...alike('title problem root_cause_hypothesis impact recommended_fix proposed_test_case', 'Paging.'),
        severity: 'medium',
        category: 'bug',
        reproduction_steps: ['Call pageCount(25, 10).'],
      },
    }),
    reached: (thread) => says(thread, VERDICT) && thread.labels.toSorted().join() === 'bug,ready-to-code',
  },
  code: {
    arrange: openIssue,
    // We make the branch for the agent.
    work: (side) => (side === 'go' ? `git checkout --quiet -b agent/1-paging; ${COMMIT}` : COMMIT),
    result: () => ({ target_branch: 'main', pr_body: VERDICT }),
    reached(_, repo) {
      const { body, labels, assignees } = repo.thread(2);
      const pushed = repo.file('refs/pull/2/head', 'pages.mjs') === CORRECT['pages.mjs'];
      return (
        pushed && body.includes(VERDICT) && labels.includes('ready-for-review') && assignees.length === 1
      );
    },
  },
  review: {
    arrange: openPull,
    result: (side, repo) => ({
      action: 'request-changes',
      ...{ repo: 'acme/widgets', pr_number: 1, head_sha: repo.sha('paging') },
      ...(side === 'go'
        ? { body: VERDICT, findings: [FINDING] }
        : { summary: VERDICT, findings: [{ ...FINDING, quote: 'Math.floor(total / pageSize) + 1' }] }),
    }),
    reached: (thread) =>
      says(thread, VERDICT) &&
      thread.reviews[0]?.state === 'CHANGES_REQUESTED' &&
      thread.lineThreads.length === 1,
  },
  fix: {
    arrange: openPull,
    instruction: 'Round up.',
    work: () => COMMIT,
    result: () => ({
      ...{ pr_number: 1, trigger_source: 'human', tests_passed: true, files_changed: ['pages.mjs'] },
      summary: VERDICT,
      actions: [{ type: 'fix', finding: 'instruction', description: 'Rounds up.' }],
    }),
    reached: (thread, repo) =>
      says(thread, VERDICT) && repo.file('paging', 'pages.mjs') === CORRECT['pages.mjs'],
  },
  retro: {
    arrange(repo) {
      repo.merge(openPull(repo));
      return 1;
    },
    result: () => ({
      summary: VERDICT,
      proposals: [
        {
          ...alike(
            'title what_happened what_could_go_better proposed_change validation_criteria',
            'Test the edges',
          ),
          target_repo: 'acme/widgets',
        },
      ],
    }),
    reached: (thread, repo) => says(thread, VERDICT) && repo.thread(2).labels.includes('ready-for-triage'),
  },
  prioritize: {
    arrange: openIssue,
    result: () => ({
      ...alike('reach impact confidence effort', 1),
      reasoning: alike('reach impact confidence effort', VERDICT),
    }),
    reached: (thread) => says(thread, VERDICT),
  },
};

const CUSTOM = {
  '.fullsend/config.yaml': 'version: "1"\nagents:\n  - name: notes\n    source: harness/notes.yaml\n',
  '.fullsend/agents/notes.md': 'Write the release note.\n',
  '.fullsend/harness/notes.yaml': `agent: agents/notes.md
role: triage
trigger: event.transition.kind == "comment_added" && event.transition.comment.command == "/fs-notes"
`,
};

export const ROUTES = {
  'built-in agent': { agent: 'review', arrange: openPull },
  'custom agent': { agent: 'notes', arrange: openPull, files: CUSTOM },
};
