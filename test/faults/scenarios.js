// One run of each agent, set up so that it makes as many kinds of write as it can.
import { answer, ISSUE, OFF_BY_ONE, sampleFiles } from '../e2e/scene.js';

const RICE_FIELDS = ['Reach', 'Impact', 'Confidence', 'Effort', 'Score'].map((name) => [
  `RICE ${name}`,
  'NUMBER',
]);
const REACTIONS = { status_notifications: { reaction: { start: 'enabled', completion: 'enabled' } } };
const PROPOSAL = {
  target_repo: 'acme/widgets',
  title: 'Test exact multiples',
  what_happened: 'A full last page was miscounted.',
  what_could_go_better: 'Less rework.',
  proposed_change: 'Add a check.',
  validation_criteria: 'No repeat in ten runs.',
};
const SAMPLE = sampleFiles();

const sample = (agent) => ({ agent, script: SAMPLE[`.fullsend/dummy/${agent}.sh`] });

/** A shell command that runs this program, if the job has it. */
export function stallIn(program) {
  return `if command -v ${program}; then ${program}; fi`;
}

function custom(agent, harness, files) {
  const trigger = `event.transition.kind == "comment_added" && event.transition.comment.command == "/fs-${agent}"`;
  return {
    agent,
    config: { agents: [`harness/${agent}.yaml`], roles: [] },
    files: {
      [`.fullsend/harness/${agent}.yaml`]: JSON.stringify({
        agent: `agents/${agent}.md`,
        role: 'triage',
        trigger,
        ...harness,
      }),
      [`.fullsend/agents/${agent}.md`]: `You are ${agent}.`,
      ...files,
    },
  };
}

/** Makes the command the only event that waits. */
function command({ github, repo }, number, text) {
  github.takeEvents();
  repo.comment(number, text);
}

const onIssue = (text) => (scene) => command(scene, scene.repo.openIssue(ISSUE), text);
const openPull = ({ repo }) => repo.openPull({ branch: 'paging', files: OFF_BY_ONE });

/** `begin` causes the event. The run is about number 1, and the identity is `GITHUB_TOKEN` unless `app` is set. */
/** A post-script is also told of an agent that failed and left a result. That call publishes nothing. */
const TALLY = '[ "$FULLSEND_AGENT_EXIT_CODE" = 1 ] || echo ran >> "$TALLY"';

export const SCENARIOS = {
  triage: { ...sample('triage'), config: REACTIONS, begin: ({ repo }) => repo.openIssue(ISSUE) },
  code: { ...sample('code'), begin: onIssue('/fs-code') },
  review: {
    ...sample('review'),
    script: SAMPLE['.fullsend/dummy/review.sh'].replace(/if node .*/, 'if false; then'),
    begin: openPull,
  },
  fix: {
    ...sample('fix'),
    begin(scene) {
      const pull = openPull(scene);
      const comments = [{ path: 'pages.mjs', line: 2, body: 'This counts an empty page.' }];
      scene.repo.review(pull, { by: 'maintainer', body: 'One thing.', comments });
      command(scene, pull, '/fs-fix');
    },
  },
  retro: {
    agent: 'retro',
    script: answer({ summary: 'One round.', proposals: [PROPOSAL] }),
    begin: (scene) => command(scene, openPull(scene), '/fs-retro'),
  },
  prioritize: {
    ...sample('prioritize'),
    app: true,
    config: { agents: [{ name: 'prioritize', harness: { env: { runner: { PROJECT_NUMBER: '1' } } } }] },
    begin(scene) {
      const issue = scene.repo.openIssue(ISSUE);
      scene.github.addProject({ fields: Object.fromEntries(RICE_FIELDS) }).add(scene.repo, issue);
      command(scene, issue, '/fs-prioritize');
    },
  },
  custom: {
    ...custom('sort', {
      post_script: 'builtin:effects',
      effects: { comment: true, labels: true, issues: true },
    }),
    script: answer({
      comment: 'Sorted.',
      labels: [{ action: 'add', label: 'paging' }],
      issues: [{ title: 'Document paging', body: 'It has no guide.' }],
    }),
    begin: onIssue('/fs-sort'),
  },
  scripted: {
    ...custom(
      'tally',
      { post_script: 'scripts/tally.sh', env: { runner: { TALLY: '${TALLY}' } } },
      { '.fullsend/scripts/tally.sh': `#!/bin/sh\n${stallIn('stall-script')}\n${TALLY}\n` },
    ),
    postScript: true,
    script: answer({ done: true }),
    begin: onIssue('/fs-tally'),
  },
  /** Triage again, as the three jobs of the reusable workflows. */
  jobs: {
    ...sample('triage'),
    workflows: true,
    config: { sandbox: 'embedded', roles: ['triage'] },
    begin: ({ repo }) => repo.openIssue(ISSUE),
  },
};
