import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED, writeFiles } from '../../test/config/upstream.js';
import { CORRECT, ISSUE, PROJECT } from '../../test/e2e/scene.js';
import { origin } from '../../test/poll/polling.js';
import { id, record } from '../../test/spec/records/files.js';
import { template } from '../../test/workflows/callers.js';
import { GIT_ENVIRONMENT } from '../../test/world/github/model/git-store.js';
import { commentText, numbers, sourceFiles } from './large-inputs.js';
import { discuss, openWorld } from './large-world.js';
import { cpuSeconds, MEMORY_PROBE } from './timing.js';

const SIZES = {
  small: { files: 20, changed: 3, comments: 5, agents: 4, requirements: 5 },
  large: { files: 50_000, changed: 6000, comments: 2000, agents: 200, requirements: 1000 },
};

const ACTION_COMMANDS = [
  ['validate', 'push', 'No problems', 1, 3],
  ['poll', 'schedule', 'looked at', 1, 4],
  ['spec-check', 'push', 'evidence', 1.5, 5],
  ['spec-schedule', 'schedule', '#1: Hand off to plan', 1.5, 6],
];

/** Each command in the order that it runs, with what it must print, and its seconds when small and when large. */
function commandsOf({ url, home, harness }, { agents, requirements, changed }) {
  const last = `a${agents - 1}`;
  const here = '--repo acme/widgets';
  const triage = join(PROJECT, 'builtin/evals/triage/bug-hours-too-short.yaml');
  return [
    ['validate', '', 'No problems', 1, 2],
    ['lock', '', 'nothing to lock', 1, 2],
    ['agent list', '', last, 1, 2],
    ['agent show', last, `agents/${last}.md`, 1, 1],
    ['explain', `${url}/issues/1 --label a2`, last, 1, 5],
    ['dispatch', `--input-driver gha-event --event-name issues ${here}`, '"a2"', 1, 4],
    ['poll', `--dry-run ${here}`, 'looked at', 1, 4],
    ['doctor', here, 'has what it needs', 1, 3],
    ['migrate', '--dry-run', 'nothing to change', 1, 2],
    ['run triage', `1 ${here} --no-post-script --output-dir ${home}/outcomes`, 'Confirmed', 2, 15],
    ['publish', () => `${home}/outcomes/${readdirSync(`${home}/outcomes`)[0]} --yes`, 'Confirmed', 1, 3],
    ['trace', `${home}/outcomes --json`, 'triage', 1, 1],
    ['run review', '--local --base main --dry-run', changed > 200 ? 'went unread' : 'Full and', 2, 20],
    ['report', 'acme/widgets', 'acme/widgets', 1, 2],
    ['post-comment', `${here} --number 1 --marker <!--note--> --result ${home}/comment.md`, '', 1, 2],
    ['post-review', `${here} --pr 2 --result ${home}/review.json`, '', 1, 6],
    ['eval', `triage ${triage} --fullsend-dir .fullsend`, /Failed +0/, 2, 4],
    ['spec validate', '--base main', `${requirements} requirements`, 1, 3],
    ['spec check', '--base main --json', id(requirements - 1), 1, 5],
    ['spec status', here, '#1 The last', 1, 4],
    ['spec schedule', `${here} --dry-run`, /./, 1, 4],
    ['spec claim', `1 ${here}`, 'is assigned', 1, 2],
    ['spec new', 'CART "The cart shall add up." --source 1', 'REQ-CART-', 1, 2],
    ['agent new', 'docs-check --on pr-opened', 'docs-check', 1, 2],
    ['agent set', `${last} --model sonnet`, last, 1, 2],
    ['agent add', harness, 'lint', 1, 2],
    ['agent update', 'lint main', 'lint', 1, 2],
    ['agent remove', last, last, 1, 2],
    ['init', '--yes --force --dry-run', 'fullsend.yml', 1, 2],
  ];
}

/** A repository with issue #1 and pull request #2, and a checkout of the pull request. */
async function openCheckout(size) {
  const scene = await openWorld({
    ...size,
    config: {
      entity_discovery: {
        enabled: true,
        agents: numbers(size.agents)
          .filter((n) => n % 4 === 3)
          .map((n) => `a${n}`),
      },
      spec_loop: { enabled: true, test_command: 'cp saved.xml new.xml', junit: ['new.xml'] },
    },
    more: Object.assign(
      { '.github/workflows/fullsend-spec-check.yml': template('fullsend-spec-check') },
      { 'saved.xml': '<testsuite><testcase name="adds"/></testsuite>' },
      ...numbers(size.requirements).map((n) => record(n)),
    ),
  });
  const { github, repo, home } = scene;
  repo.state.collaborators.maintainer = 'admin';
  repo.state.secrets = { ANTHROPIC_API_KEY: 'dummy' };
  discuss(scene, repo.openIssue({ ...ISSUE, labels: ['triaged'] }), size.comments);
  repo.openPull({ files: { ...sourceFiles(size.changed, 1), ...CORRECT } });
  repo.label(1, 'a2');
  const finding = { severity: 'low', category: 'style', file: 'pages.mjs', line: 2, description: 'Fine.' };
  writeFiles(home, {
    'event.json': JSON.stringify(github.takeEvents().at(-1).payload),
    'comment.md':
      numbers(size.comments / 20)
        .map(commentText)
        .join('\n\n') || 'Seen.',
    'review.json': JSON.stringify({ action: 'comment', body: 'Seen.', findings: [finding] }),
  });
  const git = (...args) => execFileSync('git', args, { cwd: home, env: GIT_ENVIRONMENT });
  git('clone', '--quiet', '--branch', 'change', repo.state.git.directory, 'checkout');
  git('-C', 'checkout', 'branch', '--quiet', 'main', 'origin/main');
  git('-C', 'checkout', 'remote', 'set-url', 'origin', `${repo.url}.git`);
  const harness = `${github.addRepo('acme/agents', { files: SHARED }).url}/blob/main/harness/lint.yaml`;
  return { ...scene, url: repo.url, harness };
}

async function* commandLine(scene, size, name) {
  const { github, home } = scene;
  const env = {
    ...MEMORY_PROBE,
    GH_TOKEN: github.userToken('maintainer'),
    GITHUB_EVENT_PATH: `${home}/event.json`,
  };
  for (const [command, more, prints, ...seconds] of commandsOf(scene, size)) {
    const line = `${command} ${typeof more === 'function' ? more() : more}`;
    const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const { code, stdout, stderr } = await scene.cli(args, { cwd: join(home, 'checkout'), env });
    // Doctor is right to miss the spec loop's ruleset here.
    assert.equal(code, Number(command === 'doctor'), stdout + stderr);
    assert.ok(stdout.match(prints), stdout);
    const most = seconds[Number(name === 'large')];
    yield { label: `${name}: fullsend ${command}`, value: cpuSeconds(stderr), most, unit: 's' };
  }
}

async function* actionCommands({ repo, actions, home }, name) {
  const repository = { full_name: repo.name, default_branch: 'main' };
  const env = { ...MEMORY_PROBE, ...origin(repo), GITHUB_WORKSPACE: join(home, 'checkout') };
  for (const [command, event, prints, ...seconds] of ACTION_COMMANDS) {
    const options = { inputs: { command }, env, post: false };
    const { code, log } = await actions.run(
      { name: event, payload: { repository, after: repo.sha('change') } },
      options,
    );
    assert.ok(code === 0 && log.match(prints), log);
    yield {
      label: `${name}: the action's ${command}`,
      value: cpuSeconds(log),
      most: seconds[Number(name === 'large')],
      unit: 's',
    };
  }
}

/** Processor time. The action's commands that make up a run are in large.bench.js and workflows.bench.js. */
export async function* measure() {
  for (const [name, size] of Object.entries(SIZES)) {
    const scene = await openCheckout(size);
    yield* actionCommands(scene, name);
    yield* commandLine(scene, size, name);
    await scene.close();
  }
}
