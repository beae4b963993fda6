import { execFileSync } from 'node:child_process';
import { ISSUE, openScene, runsOf } from '../../test/e2e/scene.js';
import { median, MEMORY_PROBE, peakMegabytes } from './timing.js';

const SIZES = [
  { files: 1000, commits: 100, seconds: 2, rounds: 5 },
  { files: 50_000, commits: 10_000, seconds: 15, megabytes: 300, rounds: 3 },
];

/** Adds files of about 1 KB to the default branch, then commits that each change one. */
function grow(repo, { files, commits }) {
  const data = (text) => `data ${text.length}\n${text}\n`;
  const file = (index, version) =>
    `M 644 inline src/${index % 250}/${index}.js\n${data(`export const v${index} = ${version};\n`.repeat(40))}`;
  const commit = (index) =>
    `commit refs/heads/grown\ncommitter a <a@example.com> ${1_700_000_000 + index} +0000\n${data(`Change ${index}`)}`;
  const stream = [
    `${commit(0)}from ${repo.sha('main')}\n`,
    ...Array.from({ length: files }, (_, index) => file(index, 0)),
    ...Array.from(
      { length: commits },
      (_, index) => commit(index + 1) + file((index * 7919) % files, index + 1),
    ),
  ];
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: repo.git(['rev-parse', '--absolute-git-dir']).trim(),
    input: stream.join(''),
  });
  repo.push('main', { 'NOTES.md': 'Grown.\n' }, { from: repo.git(['rev-parse', 'grown']).trim() });
}

/** The whole action, from its start to its exit. A script that makes one commit stands in for the model. */
export async function* measure() {
  for (const size of SIZES) {
    const { github, repo, actions, close } = await openScene({ config: { roles: ['coder'], agents: [] } });
    grow(repo, size);
    const runs = [];
    for (let round = 0; round < size.rounds; round++) {
      const issue = repo.openIssue(ISSUE);
      github.takeEvents();
      repo.comment(issue, '/fs-code');
      const result = await actions.run(actions.next(), { env: MEMORY_PROBE });
      if (runsOf([result])[0] !== 'code: success') throw new Error(result.log);
      runs.push(result);
    }
    const label = `Host time for a code run: ${size.files} files, ${size.commits} commits`;
    yield {
      label,
      value: median(runs.map(({ start, end }) => end - start)) / 1000,
      most: size.seconds,
      unit: 's',
    };
    yield {
      label: "  the action's memory, without git's",
      value: peakMegabytes(runs[0].log),
      most: size.megabytes,
      unit: 'MB',
    };
    await close();
  }
}
