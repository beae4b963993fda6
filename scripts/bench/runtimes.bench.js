// Our overhead on a runtime's start: from the end of `gather` until the CLI's process begins. That spans the roster,
// the checkout, the agent's files, the proxy and the sandbox. A script that prints the time stands in for each CLI.
import { readdirSync, readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { folderOf, pinOf } from '../../src/runtime/pinned-package.js';
import { writeFiles } from '../../src/sandbox/folders.js';
import { ISSUE, openScene } from '../../test/e2e/scene.js';
import { PROGRAMS } from '../../test/runtime/cache.js';
import { median } from './timing.js';

const ROUNDS = 7;
const CLOCK = '#!/bin/sh\ndate +began-%s%3N >&2\nexit 1\n';
const STAND_INS = [
  ['claude', 'claude', CLOCK],
  ['codex', `vendor/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-unknown-linux-musl/bin/codex`, CLOCK],
  ['opencode', 'bin/opencode', CLOCK],
  ['node', 'bin/node', CLOCK],
  ['pi', 'dist/bundle/cli.js', 'console.error(`began-${Math.round(performance.timeOrigin)}`);'],
  ['node_modules/jiti', 'package.json', '{}'],
  ['ripgrep', 'bin/rg', ''],
];

export async function* measure() {
  const { repo, github, model, home, cli, close } = await openScene({ script: [], config: '' });
  const issue = repo.openIssue(ISSUE);
  const cache = { FULLSEND_CACHE_DIR: join(home, 'cache') };
  for (const [program, name, text] of STAND_INS) {
    const folder = folderOf(pinOf(PROGRAMS.get(program)), cache);
    await writeFiles(folder, { [name]: text });
    await chmod(join(folder, name), 0o755);
  }
  const env = { ...model.envOf.openai, ...cache, GH_TOKEN: github.userToken() };

  for (const runtime of ['claude', 'pi', 'codex', 'opencode']) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const output = join(home, `${runtime}-${round}`);
      const flags = ['--repo=acme/widgets', '--dry-run', `--runtime=${runtime}`, `--output-dir=${output}`];
      const { stderr } = await cli(['run', 'triage', String(issue), ...flags], { env });
      const began = /began-(\d+)/.exec(stderr)?.[1];
      if (!began) throw new Error(stderr);
      const trace = readFileSync(join(output, readdirSync(output)[0], 'trace.jsonl'), 'utf8');
      const events = trace
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const gathered = events.find(({ type, phase }) => type === 'phase_end' && phase === 'gather');
      times.push(Number(began) - Date.parse(gathered.at));
    }
    yield {
      label: `${runtime}: from gathered facts to the CLI's start`,
      value: median(times),
      most: 300,
      unit: 'ms',
    };
  }
  await close();
}
