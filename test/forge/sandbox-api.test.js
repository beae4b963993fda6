import { expect, test } from '@jest/globals';
import { agentMayRead } from '../../src/forge/github/sandbox-api.js';

const REPO = '/repos/acme/widgets';
const search = (text) => `/search/issues?q=${encodeURIComponent(text)}`;

test.each([
  `${REPO}/issues/12/comments?per_page=100&page=2`,
  '/repos/Acme/Widgets/pulls/3/files',
  `${REPO}/contents/docs/gr%C3%B6%C3%9Fe%20a.md?ref=main`,
  `${REPO}/contents/.github/workflows/ci.yml`,
  `${REPO}/commits?path=src/parser.ts`,
  `${REPO}/compare/main...fix/a`,
  `${REPO}/actions/runs/4/attempts/1/jobs`,
  `${REPO}/actions/jobs/5/logs`,
  search('repo:acme/widgets is:issue "crash or hang" label:bug'),
  '/search/issues?q=crash+repo:acme/widgets&per_page=5',
])('an agent may read %s', (path) => {
  expect(agentMayRead('acme/widgets', path)).toBe(true);
});

test.each([
  '/user',
  '/graphql',
  REPO,
  '/repos/acme/secret/issues',
  '/repos/acme/widgets-private/issues',
  '/repos/acme%2Fwidgets/x/issues',
  `${REPO}/actions/variables`,
  `${REPO}/actions/runs/4/approvals`,
  `${REPO}/collaborators`,
  `${REPO}/issues/1/timeline`,
  `${REPO}/compare/main...other:secret:main`,
  `${REPO}/contents/../../secret/contents`,
  `${REPO}/contents/%2e%2E/hooks`,
  `${REPO}/contents/..%2Fhooks`,
  `${REPO}/contents/%252e%252e/hooks`,
  `${REPO}/contents/..;/hooks`,
  `${REPO}/contents/..\\hooks`,
  `${REPO}/contents/.\t./hooks`,
  `${REPO}/contents/a%0D%0Ab`,
  `${REPO}/contents/%zz`,
  `/${REPO}/issues`,
  `http://localhost${REPO}/issues`,
  '/search/code?q=repo:acme/widgets',
  search('password'),
  search('repo:acme/widgets repo:acme/secret'),
  search('repo:acme/widgets ORG:acme'),
  search('repo:acme/widgets OR password'),
  search('NOT repo:acme/widgets'),
  search('-repo:acme/widgets'),
  search('"a repo:acme/widgets b"'),
  search('"a repo:acme/widgets'),
  search('repo:acme/widgets,acme/secret'),
  `${search('repo:acme/widgets')}&q=password`,
  `${search('repo:acme/widgets')}&advanced_search=true`,
])('an agent may not read %s', (path) => {
  expect(agentMayRead('acme/widgets', path)).toBe(false);
});
