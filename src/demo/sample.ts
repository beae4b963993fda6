import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LocalForge } from '../forge/local/local-forge.js';
import { Git } from '../git/git.js';
import type { Host } from '../run/host.js';

export interface Sample {
  forge: LocalForge;
  git: Git;
  issue: number;
}

const AS_USER = ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com'];

/** A new repository made from a folder of `builtin/`, with its one issue open. */
export async function openSample(
  { installRoot, scratch, environment }: Host,
  { folder, name }: { folder: string; name: string },
): Promise<Sample> {
  const source = join(installRoot, 'builtin', folder);
  const git = new Git(join(scratch, name), environment);
  await cp(join(source, 'repository'), git.directory, { recursive: true });
  await git.run(['init', '--quiet', '--initial-branch=main']);
  await commitAll(git, `Add ${name}`);
  const forge = await LocalForge.open(git, { repo: `demo/${name}` });
  return { forge, git, issue: forge.openIssue(await readDraft(join(source, 'issue.md'))).number };
}

export async function commitAll(git: Git, message: string): Promise<void> {
  await git.run(['add', '--all']);
  await git.run([...AS_USER, 'commit', '--quiet', '--message', message]);
}

export async function squash(git: Git, branch: string, message: string): Promise<void> {
  await git.run([...AS_USER, 'merge', '--quiet', '--squash', branch]);
  await commitAll(git, message);
}

/** A Markdown file whose heading is the title. */
export async function readDraft(path: string): Promise<{ title: string; body: string }> {
  const [title = '', ...body] = (await readFile(path, 'utf8')).split('\n');
  return { title: title.replace(/^# /, ''), body: body.join('\n').trim() };
}
