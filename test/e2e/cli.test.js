import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { cacheClaudeCode } from '../runtime/cache.js';
import { shell, steps } from '../world/model.js';
import { ISSUE, OFF_BY_ONE, sampleFiles } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

/** A person's own clone, on a branch with one commit. */
function checkoutOf({ repo, home }, files) {
  const cwd = join(home, 'widgets');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
    }).trim();
  execFileSync('git', ['clone', '--quiet', repo.git(['rev-parse', '--absolute-git-dir']).trim(), cwd]);
  git('checkout', '--quiet', '-b', 'mine');
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Count the last page');
  return { cwd, git };
}

test('the demo plays the whole loop offline, and says that its model is scripted', async () => {
  const { cli } = await open();
  const { code, stdout, stderr } = await cli(['demo']);

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('The model is scripted');
  expect(stdout.match(/^\w+(?= on #\d$)/gm)).toEqual(['triage', 'code', 'review', 'fix', 'review', 'retro']);
  expect(stdout).toContain('Review: Approved');
});

test('run review --local needs only a model key, and prints the findings', async () => {
  const scene = await open({ script: steps(shell(sampleFiles()['.fullsend/dummy/review.sh'])) });
  const { cwd } = checkoutOf(scene, OFF_BY_ONE);
  const { code, stdout } = await scene.cli(['run', 'review', '--local'], { cwd });

  expect(code).toBe(0);
  expect(stdout).toMatch(/pages\.mjs:2[^]*`pageCount\(20, 10\)` now gives 3/);
  expect(scene.github.requests).toEqual([]);
});

test('run code --local leaves a branch, and touches neither the current one nor uncommitted work', async () => {
  const scene = await open();
  const { cwd, git } = checkoutOf(scene, { 'notes.txt': 'Mine.\n' });
  writeFileSync(join(cwd, 'pages.mjs'), '// Half done.\n');
  const before = git('rev-parse', 'HEAD');
  expect(await scene.cli(['run', 'code', '--local', 'Count the last page'], { cwd })).toMatchObject({
    code: 0,
  });

  expect(git('branch', '--show-current')).toBe('mine');
  expect(git('rev-parse', 'HEAD', 'agent/1-count-the-last-page^')).toBe(`${before}\n${before}`);
  expect(readFileSync(join(cwd, 'pages.mjs'), 'utf8')).toBe('// Half done.\n');
});

test("a checked-out branch's own scripts run only when --fullsend-dir asks for them", async () => {
  const scene = await open();
  const agents = [{ name: 'triage', harness: { pre_script: 'pre.sh' } }];
  const ran = join(scene.home, 'ran');
  const { cwd } = checkoutOf(scene, {
    '.fullsend/config.yaml': JSON.stringify({ runtime: 'dummy', agents }),
    '.fullsend/pre.sh': `#!/bin/sh\ntouch ${ran}\nexit 1\n`,
  });
  const env = { GH_TOKEN: scene.github.userToken() };
  const run = (...args) => scene.cli(['run', 'triage', ...args], { cwd, env });
  execFileSync('git', ['remote', 'set-url', 'origin', `${scene.github.serverUrl}/acme/widgets`], { cwd });

  for (const args of [['--local'], ['--local', 'A task'], [`${scene.repo.openIssue(ISSUE)}`, '--dry-run']])
    expect((await run(...args)).stderr).toContain('The configuration comes from main.');
  expect(existsSync(ran)).toBe(false);
  await run('--local', 'A task', '--fullsend-dir', '.fullsend');
  expect(existsSync(ran)).toBe(true);
});

test('publish refuses an outcome whose result was tampered with, and names the file', async () => {
  const { github, repo, cli } = await open();
  const env = { GH_TOKEN: github.userToken() };
  const issue = repo.openIssue(ISSUE);
  const { outcome, published } = JSON.parse(
    (await cli(['run', 'triage', `${issue}`, '--repo', 'acme/widgets', '--dry-run', '--json'], { env }))
      .stdout,
  );
  writeFileSync(join(outcome, 'result.json'), '{"action":"merge"}');

  expect(published).toBe(false);
  expect(await cli(['publish', outcome], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('result.json'),
  });
  expect(github.writes()).toEqual([]);
});

test.each([
  [['run', 'review', 'soon'], /"soon" is not a number.*--local/],
  [['run', 'review', '1'], /no `origin` remote.*--repo/],
  [['run', 'review', '--local'], /checkout|repository/],
  [['publish', '.'], /no outcome\.json/],
])('%j gives one error with a remedy', async (args, message) => {
  const { code, stderr } = await (await open()).cli(args);
  expect({ code, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    lines: [expect.stringMatching(message)],
  });
});
