import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LocalForge } from '../forge/local/local-forge.js';
import { Git } from '../git/git.js';
import type { Host } from '../run/host.js';

/** A new repository made from `builtin/demo/`, with its one issue open. */
export async function openSample({
  installRoot,
  scratch,
  environment,
}: Host): Promise<{ forge: LocalForge; issue: number }> {
  const source = join(installRoot, 'builtin', 'demo');
  const git = new Git(join(scratch, 'pages'), environment);
  await cp(join(source, 'repository'), git.directory, { recursive: true });
  await git.run(['init', '--quiet', '--initial-branch=main']);
  await git.run(['add', '--all']);
  await git.run([
    '-c',
    'user.name=demo',
    '-c',
    'user.email=demo@example.com',
    'commit',
    '--quiet',
    '--message',
    'Add paging',
  ]);

  const forge = await LocalForge.open(git, { repo: 'demo/pages' });
  const [title = '', ...body] = (await readFile(join(source, 'issue.md'), 'utf8')).split('\n');
  return {
    forge,
    issue: forge.openIssue({ title: title.replace(/^# /, ''), body: body.join('\n').trim() }).number,
  };
}
