// The demo's sample repository on the fake GitHub, with the bundled action and CLI pointed at it.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRunner } from '../world/actions.js';
import { startGitHub } from '../world/github.js';
import { loadOnce } from '../world/load-once.js';
import { OWN_NODE, PATH, UNDER_JEST } from '../world/machine.js';
import { onSystem, RUNTIME_CACHE, shell, startModel, steps } from '../world/model.js';

const { startWarm } = await loadOnce('actions/warm.js');

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const AGENTS = ['triage', 'code', 'review', 'fix', 'retro', 'prioritize'];
export const ISSUE = {
  title: 'The last page of results is missing',
  body: '25 results at 10 a page give two pages.',
};
export const OFF_BY_ONE = {
  'pages.mjs':
    'export function pageCount(total, pageSize) {\n  return Math.floor(total / pageSize) + 1;\n}\n',
};
export const CORRECT = {
  'pages.mjs': 'export function pageCount(total, pageSize) {\n  return Math.ceil(total / pageSize);\n}\n',
};

const SAMPLE = join(PROJECT, 'builtin/demo/repository');
const VERIFY = ['code', 'fix'].map((name) => ({ name, harness: { verify: ['node pages.test.mjs'] } }));
const RICE = {
  reach: 2,
  impact: 1.5,
  confidence: 0.8,
  effort: 0.5,
  reasoning: { reach: 'Many.', impact: 'Blocks.', confidence: 'Seen.', effort: 'Small.' },
};

/** A shell command that hands in this result. */
export function answer(result) {
  return `cat > "$FULLSEND_OUTPUT_DIR/agent-result.json" <<'EOF'\n${JSON.stringify(result)}\nEOF`;
}

export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

export function sampleFiles() {
  return { ...filesIn(SAMPLE), '.fullsend/dummy/prioritize.sh': answer(RICE) };
}

/** A model that has each agent run its script from the sample, through the real runtime's shell tool. */
export function playSample() {
  return AGENTS.map((agent) => {
    const [opening] = readFileSync(join(PROJECT, `builtin/agents/${agent}.md`), 'utf8')
      .split('---\n')[2]
      .trim()
      .split('\n');
    return onSystem(opening, steps(shell(`sh -e .fullsend/dummy/${agent}.sh`)));
  });
}

/**
 * With a `script`, agents are the real Claude Code against that scripted model. Without one they are the dummy
 * runtime. `action(github)` gives the runner's options, such as an identity.
 */
export async function openScene({ script, config, files, action, ...settings } = {}) {
  const github = await startGitHub();
  const model = script && (await startModel(script));
  const configuration =
    typeof config === 'string'
      ? config
      : JSON.stringify({ runtime: script ? 'claude' : 'dummy', agents: VERIFY, ...config });
  const repo = github.addRepo('acme/widgets', {
    files: { ...sampleFiles(), '.fullsend/config.yaml': configuration, ...files },
    ...settings,
  });
  const actions = createRunner(github, { secrets: model?.env, ...action?.(github) });
  github.takeEvents();

  const home = mkdtempSync(join(github.site.directory, 'home-'));
  const hosts = { GITHUB_API_URL: github.url, GITHUB_SERVER_URL: github.serverUrl };
  return {
    github,
    repo,
    model,
    actions,
    home,
    cli: (args, { env, cwd = home } = {}) =>
      cli(args, { cwd, env: { HOME: home, TMPDIR: home, ...hosts, ...model?.env, ...env } }),
    status: (number) =>
      repo.thread(number).comments.filter(({ body }) => body.includes('fullsend:agent-status')),
    sticky: (number, agent) =>
      repo.thread(number).comments.find(({ body }) => body.startsWith(`<!-- fullsend:${agent}-agent -->`)),
    close: () => Promise.all([github.close(), model?.close()]),
  };
}

/**
 * Runs the bundled CLI, and resolves whatever the exit code. The promise has a `child`. Ask for it at once to use its
 * streams: the CLI then gets a process of its own.
 */
export function cli(args, { cwd, env: given }) {
  const file = join(PROJECT, 'dist/cli/index.js');
  const env = { PATH, FULLSEND_CACHE_DIR: RUNTIME_CACHE, ...given };
  let finish, child;
  const done = new Promise(
    (resolve) => (finish = ({ code, stdout, stderr }) => resolve({ code, stdout, stderr })),
  );
  const ownProcess = () =>
    (child ??= execFile(OWN_NODE, [file, ...args], { cwd, env }, (_, stdout, stderr) =>
      finish({ code: child.exitCode, stdout, stderr }),
    ));
  let warm;
  if (!UNDER_JEST) ownProcess();
  queueMicrotask(
    () => child ?? (warm = startWarm({ node: OWN_NODE, file, args, cwd, env })).ended.then(finish),
  );
  return Object.defineProperty(done, 'child', {
    get: () => (warm ? { kill: (name) => warm.signal(name) } : ownProcess()),
  });
}

/** Each run of a drain as `agent: result`, leaving out events that started nothing. */
export function runsOf(results) {
  return results.flatMap(({ log }) =>
    [...log.matchAll(/([\w-]+) on #\d+: (success|failure|skipped|cancelled)/g)].map(
      ([, agent, result]) => `${agent}: ${result}`,
    ),
  );
}
