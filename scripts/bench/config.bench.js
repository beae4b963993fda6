import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { installRoot, upstream, writeFiles } from '../../test/config/upstream.js';
import { startGitHub } from '../../test/world/github.js';
import { median, MEMORY_PROBE, millisecondsOf, peakMegabytes, serialDepth, timesIdleNode } from './timing.js';

const numbers = (count) => Array.from({ length: count }, (_, n) => n);

const REFUSED = {
  'an alias bomb': {
    'config.yaml': numbers(30)
      .map((n) => `a${n}: &a${n} [${n ? `*a${n - 1},`.repeat(9) : 'x'}]`)
      .join('\n'),
  },
  'a circle of bases': {
    'config.yaml': 'agents: [a.yaml]',
    'a.yaml': 'base: b.yaml',
    'b.yaml': 'base: a.yaml',
  },
  'a 100 MB file': { 'config.yaml': '#'.repeat(100e6) },
  'endless nesting': { 'config.yaml': '['.repeat(250_000) },
  'too many values': { 'config.yaml': `roles: [${'a,'.repeat(125_000)}]` },
  'too many agents': { 'config.yaml': `agents: [${numbers(5000).map((n) => `a${n}.yaml`)}]` },
  'a costly trigger': {
    'config.yaml': `agents:\n- name: review\n  trigger: ${'event.state.labels.all(a, '.repeat(20)}true${')'.repeat(20)}`,
  },
};

/** The code agent with a skill of its own, and `count` agents that each have a trigger, a prompt and a schema. */
function folderOf(count) {
  const agents = numbers(count).flatMap((n) => [
    [
      `harness/a${n}.yaml`,
      `base: builtin:triage\nagent: agents/a${n}.md\nvalidation_loop: {schema: schemas/a${n}.json}\n` +
        `trigger: event.transition.kind == "label_changed" && event.transition.label.name == "a${n}"`,
    ],
    [`agents/a${n}.md`, `---\nname: a${n}\n---\nLook closely.\n`],
    [
      `schemas/a${n}.json`,
      JSON.stringify({ type: 'object', required: [`a${n}`], properties: { [`a${n}`]: { type: 'string' } } }),
    ],
  ]);
  return {
    ...Object.fromEntries(agents),
    'config.yaml': `agents: [harness/code.yaml, {name: review, model: sonnet}, ${numbers(count).map((n) => `harness/a${n}.yaml`)}]`,
    'harness/code.yaml': 'base: builtin:code\nskills: [skills/style]\nverify: [npm test]',
    'skills/style/SKILL.md': '---\nname: style\n---\nShort lines.\n',
  };
}

async function fullsend(args, { cwd, env, exits = 0 }) {
  const child = spawn(process.execPath, [join(installRoot, 'dist/cli/index.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (child.exitCode !== exits)
    throw new Error(`fullsend ${args[0]} exited with ${child.exitCode}: ${stdout}${stderr}`);
  return stderr;
}

export async function* measure() {
  const scratch = mkdtempSync(join(tmpdir(), 'bench-config-'));
  function validator(files, options) {
    const cwd = mkdtempSync(join(scratch, 'repo-'));
    execFileSync('git', ['init', '--quiet', cwd]);
    writeFiles(join(cwd, '.fullsend'), files);
    return () => fullsend(['validate'], { cwd, ...options });
  }
  const [typical, many] = [validator(folderOf(2)), validator(folderOf(200))];
  yield {
    label: 'validate, a typical folder: time over `node -e 0`',
    value: await timesIdleNode(() => millisecondsOf(typical)),
    most: 7,
    unit: '×',
  };
  const plain = validator(folderOf(0));
  yield {
    label: '  the same without triggers or schemas of its own',
    value: await timesIdleNode(() => millisecondsOf(plain)),
    most: 7,
    unit: '×',
  };
  const times = [await millisecondsOf(many), await millisecondsOf(many), await millisecondsOf(many)];
  yield { label: 'validate, 200 agents', value: median(times) / 1000, most: 1, unit: 's' };
  for (const [name, files] of Object.entries(REFUSED)) {
    const refuse = validator(files, { env: MEMORY_PROBE, exits: 1 });
    let output;
    const value = (await millisecondsOf(async () => (output = await refuse()))) / 1000;
    yield { label: `validate refuses ${name}`, value, most: 2, unit: 's' };
    yield { label: '  memory', value: peakMegabytes(output), most: 300, unit: 'MB' };
  }
  yield* measureRemote(scratch);
  rmSync(scratch, { recursive: true });
}

/** `validate` fetches all that any run could. */
async function* measureRemote(scratch) {
  const github = await startGitHub();
  const { home, environment, token } = upstream(github, scratch);
  const options = { cwd: home, env: { ...environment, GH_TOKEN: token } };
  github.settings.latencyMs = 400;
  await fullsend(['validate'], options);
  yield {
    label: 'a cold remote base with its scripts and skills: serial round trips',
    value: serialDepth(github.requests),
    most: 3,
  };
  await fullsend(['lock'], options);
  const before = github.requests.length;
  await fullsend(['validate'], options);
  yield { label: '  requests once it is locked and cached', value: github.requests.length - before, most: 0 };
  await github.close();
}
