import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scenes } from './scenes.js';

const open = scenes();
const TRIGGER = 'event.transition.kind == "comment_added" && event.transition.comment.command == "/fs-docs"';
const FILES = {
  '.fullsend/config.yaml': 'agents: [docs.yaml, {name: retro, enabled: false}]',
  '.fullsend/docs.yaml': `agent: docs.md\nrole: review\ntrigger: ${TRIGGER}`,
};

async function withConfig() {
  const scene = await open({ files: FILES, collaborators: { maintainer: 'write', triager: 'triage' } });
  const save = (path, text) => writeFileSync(join(scene.home, path), text);
  mkdirSync(join(scene.home, '.fullsend'));
  for (const [path, text] of Object.entries(FILES)) save(path, text);
  return { ...scene, save, env: { GH_TOKEN: scene.github.userToken('maintainer') } };
}

function starting({ stdout }) {
  return JSON.parse(stdout).agents.flatMap(({ agent, starts }) => (starts ? agent : []));
}

test('flags are explained for every agent, with no request', async () => {
  const { cli, github } = await withConfig();
  const { code, stdout } = await cli(['explain', '--comment', '/fs-review', '--as', 'triage']);
  expect(stdout).toMatch(/^review +starts +rule /m);
  expect(stdout).toMatch(/^retro +no +config .*enabled: false/m);
  expect(stdout).toMatch(
    /^docs +no +trigger .*\n +false: event.transition.comment.command == "\/fs-docs"\n$/m,
  );
  const refused = await cli(['explain', '--comment', '/fs-fix', '--as', 'triage', '--json']);
  expect(JSON.parse(refused.stdout).agents[3]).toMatchObject({
    agent: 'fix',
    starts: false,
    decidedBy: 'access',
  });
  expect([code, github.requests]).toEqual([0, []]);
});

test("a URL and a payload are explained with GitHub's facts, and nothing is written", async () => {
  const { cli, repo, github, save, env } = await withConfig();
  const number = repo.openIssue({ by: 'triager' });
  save('event.json', `\uFEFF${JSON.stringify(github.takeEvents()[0].payload)}`);
  const url = `${github.serverUrl}/acme/widgets/issues/${number}`;
  const explain = async (...args) => starting(await cli(['explain', '--json', ...args], { env }));
  expect(await explain(url, '--comment', '/fs-docs')).toEqual(['docs']);
  expect(await explain(url, '--label', 'ready-to-code')).toEqual([]);
  expect(await explain('event.json')).toEqual(['triage']);
  expect(await explain('event.json', '--as', 'read')).toEqual([]);
  expect(github.writes()).toEqual([]);
});

test('dispatch prints the custom agents for a webhook, and for the same event normalized', async () => {
  const { cli, repo, github, save, env } = await withConfig();
  repo.comment(repo.openPull({ branch: 'topic', files: { a: 'a' } }), '/fs-docs');
  save('payload.json', JSON.stringify(github.takeEvents().at(-1).payload));
  const flags = ['--event-name', 'issue_comment', '--repo', 'acme/widgets', '--forge-token', env.GH_TOKEN];
  const matrix = await cli(['dispatch', ...flags], { env: { GITHUB_EVENT_PATH: 'payload.json' } });
  const { include } = JSON.parse(matrix.stdout);
  expect(include).toMatchObject([
    { agent: 'docs', role: 'review', event_type: 'issue_comment', status_number: '1' },
  ]);

  const { event } = JSON.parse((await cli(['explain', 'payload.json', '--json'], { env })).stdout);
  const listing = cli([
    'dispatch',
    '--input-driver',
    'json',
    '--output-driver',
    'json',
    '--config-dir',
    '.fullsend',
  ]);
  listing.child.stdin.end(JSON.stringify(event));
  expect(JSON.parse((await listing).stdout)).toEqual(include);
});
