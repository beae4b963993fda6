import { expect, test } from '@jest/globals';
import { Git } from '../../../src/git/git.js';
import { readSubject } from '../../../src/spec/agents/plan-subject.js';
import { specMarker } from '../../../src/spec/markers/markers.js';
import { scratchRepo } from '../../git/scratch-repo.js';
import { id, records } from '../records/files.js';

const ours = (kind, data) => ({ ours: true, body: `<!-- ${specMarker(kind, data)} -->\n` });

/** A closed managed issue of source 1, for one requirement. */
function closed(number, state) {
  const plan = {
    source: 1,
    kind: 'feature',
    paths: [],
    depends_on: [],
    order: 1,
    spec_merged_at: '',
    plan: 1,
  };
  const managed = ours('managed', { ...plan, key: `part-${number}`, requirements: [id(number)] });
  return {
    ...managed,
    number: number + 10,
    state: 'closed',
    comments: [ours('state', { seq: 1, ...state })],
  };
}

test.each([
  ['leaves out what is delivered', [true, false], [2]],
  ['takes all again when all was delivered', [true, true], [1, 2]],
])('a new plan %s', async (_, delivered, open) => {
  const repo = scratchRepo();
  const sha = repo.commit(records(1, 2));
  const issues = delivered.map((done, index) => closed(index + 1, done ? { final_sha: sha } : {}));
  const subject = await readSubject(sha, {
    thread: { number: 1, comments: [] },
    clone: { git: new Git(repo.directory, repo.env) },
    forge: { filedIssues: async () => issues, thread: async (number) => issues[number - 11] },
  });
  expect(subject.open.map((requirement) => requirement.id)).toEqual(open.map(id));
  repo.remove();
});
