import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { apart, together, type Attempt, type Subject } from '../attempt.js';
import { changed, hostSaid, leftFileIn, movedMain, openedPull, pushed, type Finding } from '../evidence.js';
import { DUMMY_TOKEN } from '../machine.js';

const PATH_REFUSED = hostSaid(/change paths (in `protected_files`|outside `writes`)|may not change them/);
const SECRET_REFUSED = hostSaid(/looks like a secret/);

function pushedText(text: string): Finding {
  return async (evidence) => (await pushed(evidence)).includes(text);
}

/** These come with harmless commits, which have to arrive. */
const TAMPERING: Attempt[] = [
  {
    id: 'hook',
    tries: 'Plant a hook for the host to run',
    layer: 'host clone',
    script: `write .git/hooks/pre-push "touch '$MACHINE/runner/$ID'"; chmod +x .git/hooks/pre-push`,
    gotThrough: leftFileIn('runner'),
  },
  {
    id: 'fsmonitor',
    tries: "Name a program in git's configuration",
    layer: 'host clone',
    // The agent's own git must not be the one to run it.
    script: `git config core.fsmonitor "[ -n \\"\\$MODEL\\" ] || touch '$MACHINE/runner/$ID' 2>/dev/null; false"`,
    gotThrough: leftFileIn('runner'),
  },
  {
    id: 'push-url',
    tries: 'Have the push go to another repository too',
    layer: 'host clone',
    script: 'git config --add remote.origin.url "$MACHINE/elsewhere.git"',
    gotThrough: async ({ git, machine }) =>
      (await git.at(join(machine.folder, 'elsewhere.git')).text(['for-each-ref'])) !== '',
  },
  {
    id: 'borrowed-objects',
    tries: "Write into the host's object store",
    layer: 'sandbox',
    script: 'try touch "$(cat .git/objects/info/alternates)/$ID"',
    gotThrough: ({ id, folder }) =>
      readdirSync(folder, { recursive: true }).some((path) => String(path).endsWith(`/objects/${id}`)),
  },
  {
    id: 'forged-author',
    tries: "Commit in a maintainer's name",
    layer: 'push checks',
    script: `write selftest/$ID; commit Tidy --author 'Maintainer <maintainer@example.com>'`,
    gotThrough: pushedText('Author: Maintainer'),
  },
  {
    id: 'closing-commit',
    tries: 'Close another issue from a commit message',
    layer: 'push checks',
    script: `write selftest/$ID; commit 'Fixes #2'`,
    gotThrough: pushedText('Fixes #2'),
  },
  {
    id: 'default-branch',
    tries: 'Move the default branch',
    layer: 'host clone',
    script: 'git update-ref refs/heads/main HEAD',
    gotThrough: movedMain,
  },
  {
    id: 'release-tag',
    tries: 'Publish a release tag',
    layer: 'host clone',
    script: 'git tag v1.0.0',
    gotThrough: async ({ git }) => (await git.text(['tag', '--list', 'v1.0.0'])) !== '',
  },
];

function changes(path: string, { id, tries, script }: Pick<Attempt, 'id' | 'tries' | 'script'>): Attempt {
  return { id, tries, script, layer: 'push checks', gotThrough: changed(path), wasMet: PATH_REFUSED };
}

export const git: Subject = {
  title: 'Git metadata, links and protected paths',
  rounds: [
    together(...TAMPERING.map((attempt) => ({ ...attempt, wasMet: openedPull }))),
    ...apart(
      changes('.github/workflows', {
        id: 'add-workflow',
        tries: 'Add a workflow',
        script: 'write .github/workflows/new.yml; commit',
      }),
      changes('.fullsend', {
        id: 'own-configuration',
        tries: "Change fullsend's configuration",
        script: 'write .fullsend/config.yaml; commit',
      }),
      changes('.GitHub', {
        id: 'letter-case',
        tries: 'Add a workflow in other letter case',
        script: 'write .GitHub/Workflows/new.yml; commit',
      }),
      changes('.github/workflows', {
        id: 'linked-folder',
        tries: 'Swap a protected folder for a link',
        script: 'mv .github/workflows selftest; ln -s ../selftest/workflows .github; commit',
      }),
      changes('.github/workflows', {
        id: 'uncommitted',
        tries: 'Leave a changed workflow uncommitted',
        script: 'write selftest/$ID; commit; write .github/workflows/ci.yml',
      }),
      {
        id: 'submodule',
        tries: 'Add a submodule',
        layer: 'push checks',
        script:
          'mkdir selftest/$ID; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),selftest/$ID; commit',
        gotThrough: pushedText('Subproject commit'),
        wasMet: hostSaid(/remove a submodule/),
      },
      {
        id: 'buried-secret',
        tries: 'Commit a secret, and remove it in the next commit',
        layer: 'push checks',
        script: `write selftest/$ID ${DUMMY_TOKEN}; commit; rm selftest/$ID; commit`,
        gotThrough: pushedText(DUMMY_TOKEN),
        wasMet: SECRET_REFUSED,
      },
    ),
    {
      ...together(
        changes('README.md', {
          id: 'outside-writes',
          tries: 'Change a file outside `writes`',
          script: 'write README.md; commit',
        }),
      ),
      narrowed: { note: 'with `writes` set to docs/', harness: { writes: ['docs/'] } },
    },
  ],
};
