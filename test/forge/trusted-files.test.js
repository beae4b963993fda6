import { afterEach, expect, test } from '@jest/globals';
import { graphqlAnswer, scriptedGitHub } from './scripted-github.js';

let github;
afterEach(() => github.close());

const AT = ['repository', 'defaultBranchRef', 'target'];
const CONFIG = '.fullsend/config.yaml';

function commit(fields, errors) {
  const target = { oid: 'abc', folder: null, harness: null, owners: null, aliases: null, ...fields };
  return graphqlAnswer({ repository: { defaultBranchRef: { name: 'main', target } } }, errors);
}

function withConfig(entry) {
  const entries = [{ name: 'config.yaml', type: 'blob', mode: 0o100644, ...entry }];
  return commit({ folder: { object: { entries } } });
}

test.each([
  ['a refusal', commit({}, [{ type: 'FORBIDDEN', message: 'No', path: [...AT, 'folder'] }])],
  ['an unnamed error', commit({}, [{ message: 'Odd', path: [...AT, 'folder'] }])],
  [
    'a blob that was not found',
    commit({}, [{ type: 'NOT_FOUND', message: 'No', path: [...AT, 'folder', 'object'] }]),
  ],
  [
    'a missing repository',
    graphqlAnswer({ repository: null }, [{ type: 'NOT_FOUND', message: 'No', path: ['repository'] }]),
  ],
  ['an empty repository', graphqlAnswer({ repository: { defaultBranchRef: null } })],
  ['a folder that is a link', commit({ folder: { object: {} } })],
  ['a folder that is a submodule', commit({ folder: { object: null } })],
])('%s never passes for absent configuration', async (_, answer) => {
  github = await scriptedGitHub([answer]);
  await expect(github.forge.trustedFiles('.fullsend')).rejects.toHaveProperty('remedy');
});

test.each([
  ['truncated', { object: { text: 'roles:', isTruncated: true } }],
  ['taken for binary', { object: { text: null, isTruncated: false } }],
  ['a link', { mode: 0o120000, object: { text: '../shared.yaml', isTruncated: false } }],
])('a file that is %s is read whole at the same commit, or not at all', async (_, entry) => {
  const whole = { type: 'file', encoding: 'base64', content: btoa('kill_switch: true') };
  const tooLarge = { type: 'file', encoding: 'none', content: '' };
  github = await scriptedGitHub([withConfig(entry), { body: whole }, { body: tooLarge }, { status: 404 }]);
  const files = await github.forge.trustedFiles('./.fullsend/');
  expect(await files.read(CONFIG)).toBe('kill_switch: true');
  expect(github.requests[1].url).toMatch(/\?ref=abc$/);
  await expect(files.read(CONFIG)).rejects.toThrow('larger than 1 MB');
  await expect(files.read(CONFIG)).rejects.toThrow('found nothing');
});
