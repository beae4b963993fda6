import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A real repository in `folder/origin`. `remove` deletes the whole folder. */
export function scratchRepo() {
  const folder = mkdtempSync(join(tmpdir(), 'fullsend-repo-'));
  const directory = join(folder, 'origin');
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'maintenance.auto=false',
  ];
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: directory, env, encoding: 'utf8' }).trim();
  mkdirSync(directory);
  git('init', '--quiet', '--initial-branch=main', '--template=');

  /** Writes the files, removes those given as null, and returns the new commit. */
  function commit(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(directory, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path);
      else writeFileSync(path, content);
    }
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message=Change');
    return git('rev-parse', 'HEAD');
  }
  return { folder, directory, env, git, commit, remove: () => rmSync(folder, { recursive: true }) };
}

export function numberedLines(count, word = 'line') {
  return Array.from({ length: count }, (_, index) => `${word} ${index + 1};\n`).join('');
}
