import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { sourcesOnDisk } from '../../src/config/files.js';
import { fits, parseQuery } from '../../src/route/entity/query.js';
import { validateFolder } from '../../src/validate/folder.js';
import { PROJECT } from '../e2e/scene.js';

const fullsendDir = mkdtempSync(join(tmpdir(), 'fullsend-poll-'));
afterAll(() => rmSync(fullsendDir, { recursive: true }));

async function findings(harness, agents = ['triage']) {
  const config = {
    entity_discovery: { enabled: true, agents },
    agents: [{ name: 'triage', harness: { entity_kinds: {}, ...harness } }],
  };
  writeFileSync(join(fullsendDir, 'config.yaml'), JSON.stringify(config));
  const sources = sourcesOnDisk({
    fullsendDir,
    installRoot: PROJECT,
    environment: {},
    token: () => undefined,
  });
  const found = await validateFolder({ sources, installRoot: PROJECT });
  return found.map(({ severity, problem }) => `${severity}: ${problem}`);
}

const OPENED = 'event.transition.kind == "opened"';

test.each([
  [{ trigger: `${OPENED} || entity.number == 1` }, /^error: `event` is null in a poll/],
  [{ trigger: `event != null && ${OPENED}` }, /^error: The trigger cannot hold without an event/],
  [{ trigger: `event == null ? false : ${OPENED}` }, /cannot hold without an event/],
  [{ trigger: `!(event == null) && entity.number == 1` }, /cannot hold without an event/],
  [{ trigger: 'true', overlays: [{ when: OPENED, env: {} }] }, /`event` is null in a poll/],
  [{ trigger: 'entity.receipt.polled < 3' }, /^warning: `entity.receipt` may be null/],
  [{ trigger: 'entity.comments.exists(c, c.actor.rol == "write")' }, /`c.actor.rol` does not exist/],
  [{ trigger: 'true', entity_filters: { source: { github: 'is:open crash' } } }, /`crash` cannot be used/],
  [{}, /No poll can start triage/],
])('%j is caught', async (harness, finding) => {
  expect(await findings(harness)).toEqual([expect.stringMatching(finding)]);
});

test.each([
  `(event != null && ${OPENED}) || entity.number == 1`,
  `event == null || ${OPENED}`,
  `event != null ? ${OPENED} : entity.labels.size() == 0`,
])('%s is sound', async (trigger) => {
  expect(await findings({ trigger })).toEqual([]);
});

test('needing an event is only a warning for an agent that is not polled', async () => {
  expect(await findings({ trigger: 'event != null' }, [])).toEqual([
    expect.stringMatching(/^warning: .*without an event/),
  ]);
});

test('a field that no event tells needs entity sources', async () => {
  const harness = {
    entity_kinds: undefined,
    overlays: [{ when: 'entity.comments.size() > 0', env: {} }],
  };
  expect(await findings(harness, [])).toEqual(['error: An event does not tell `entity.comments`.']);
});

const PULL = {
  kind: 'pull',
  state: 'merged',
  draft: false,
  labels: ['Good first'],
  assignees: [],
  author: { login: 'helper[bot]' },
  pull: { baseRef: 'main' },
};

test.each([
  ['IS:Closed is:pr base:main no:assignee draft:false author:app/helper', true],
  ['label:bug,"good first" -label:hold', true],
  ['-label:"good first"', false],
  ['no:label', false],
  ['assignee:someone', false],
])('the query %s gives %s', (query, expected) => {
  expect(fits(PULL, parseQuery(query))).toBe(expected);
});

test.each(['is:locked', 'label:', 'author:@me', 'label:"open', 'a OR b', 'constructor:x'])(
  'the query %s is refused',
  (query) => {
    expect(() => parseQuery(query)).toThrow(/cannot be used/);
  },
);
