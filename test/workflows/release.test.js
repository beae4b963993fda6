import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { GIT_ENVIRONMENT } from '../world/github/model/git-store.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/move-major-tag.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'release-'));
const options = { cwd, env: GIT_ENVIRONMENT, encoding: 'utf8' };
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], options).trim();
afterAll(() => rmSync(cwd, { recursive: true }));

function release(tag) {
  git('commit', '--quiet', '--allow-empty', '--message', tag);
  git('tag', '--annotate', '--message', tag, tag);
  const { stderr } = spawnSync(process.execPath, [SCRIPT, tag], options);
  return { sha: git('rev-parse', 'HEAD'), stderr, v1: git('ls-remote', 'origin', 'v1').split('\t')[0] };
}

test('v1 follows the highest v1 release that has a bundle', () => {
  git('init', '--quiet');
  git('init', '--quiet', '--bare', '.git/origin');
  git('remote', 'add', 'origin', '.git/origin');
  expect(release('v1.0.0')).toMatchObject({ v1: '', stderr: expect.stringContaining('has no bundle') });

  mkdirSync(join(cwd, 'dist'));
  writeFileSync(join(cwd, 'dist/action.yml'), 'name: fullsend\n');
  git('add', 'dist');
  const [first, second] = [release('v1.9.0'), release('v1.10.0')];
  expect([first.v1, second.v1]).toEqual([first.sha, second.sha]);
  for (const tag of ['v1.9.1', 'v1.11.0-rc.1', 'v2.0.0']) expect(release(tag).v1).toBe(second.sha);
});
