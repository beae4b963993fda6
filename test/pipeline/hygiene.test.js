import { once } from 'node:events';
import { get, request as post } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { conversationFile, linkedIssuesFile } from '../../src/agents/review/staging.js';
import { threadFile } from '../../src/agents/staging.js';
import { parseWebhook } from '../../src/forge/github/webhook.js';
import { withEarlierTitle } from '../../src/pipeline/hygiene/cut.js';
import { viewOf } from '../../src/pipeline/hygiene/hygiene.js';
import { route } from '../../src/pipeline/route.js';
import { exportsOf } from '../../src/pipeline/scripts/exported.js';
import { startProxy } from '../../src/sandbox/proxy/proxy.js';
import { withMarkers } from '../../src/state/markers.js';
import { momentMarkers } from '../../src/state/moment.js';
import { plainLog } from '../../src/text/log.js';
import { Trace } from '../../src/trace/trace.js';
import { useGitHub } from '../forge/connected.js';

const world = useGitHub();
const by = 'stranger';
const US = { login: 'github-actions[bot]', bot: true };

afterEach(() => void (world.github.site.clock.aheadMs = 0));

/** Does it in a second of its own. */
function then(act) {
  world.github.site.clock.aheadMs += 2000;
  const made = act();
  world.github.site.clock.aheadMs += 2000;
  return made;
}

/** The run that Route starts for what a person does now. */
async function startedBy(act) {
  then(act);
  const { name, payload } = world.github.takeEvents().at(-1);
  const { decision } = await route({
    event: parseWebhook(name, payload),
    forge: world.connect().control,
    fullsendDir: '.fullsend',
    builtinDir: join(import.meta.dirname, '../../builtin'),
    log: plainLog(() => {}),
  });
  return decision.runs[0];
}

async function see(request) {
  const forge = world.connect().reader(request.role);
  const surroundings = await forge.surroundings(request.number, new Date(0));
  return viewOf(surroundings, { request, forge, config: { trusted_bots: ['linter'] } });
}

/** Comments as a run does when it publishes. */
async function publish(request, said) {
  const forge = world.connect().control;
  const markers = momentMarkers(request, await forge.thread(request.number));
  await forge.createComment(request.number, withMarkers(markers, said));
}

function handedOff(agent, role, number) {
  return { agent, role, number, cause: 'event', actor: US };
}

test('an agent sees the issue as it stood at the command, however late it runs', async () => {
  const { repo } = world;
  const number = repo.openIssue({ title: 'First title', body: 'First body', by });
  then(() => repo.edit(number, { body: 'Seen body <!-- HIDDEN -->', by }));
  repo.comment(number, 'Seen comment', { by });
  const edited = repo.comment(number, 'Harmless', { by });
  const request = await startedBy(() => repo.comment(number, '/fs-code go\u200b on'));
  repo.edit(number, { title: 'LATE title', body: 'LATE body', by });
  repo.editComment(edited, 'LATE edit', { by });
  repo.comment(number, 'LATE comment', { by });
  repo.comment(number, 'LATE bot', { by: 'other[bot]' });
  repo.comment(number, 'A trusted bot', { by: 'linter[bot]' });
  repo.comment(number, 'An afterthought');

  const { thread } = await see(request);
  const file = threadFile(thread);
  expect(file).not.toMatch(/LATE|HIDDEN|Harmless/);
  expect(file).toMatch(/First title[^]*by stranger \(outsider\)[^]*Seen body[^]*This is the earlier text/);
  expect(file).toMatch(
    /Seen comment[^]*linter\[bot\] \(bot\)[^]*maintainer \(collaborator\)[^]*An afterthought/,
  );
  expect(file).toContain('Left out: 3 texts');
  const whole = await world.connect().control.thread(number);
  expect(withEarlierTitle(whole, request.asOf).title).toBe('First title');
  expect(exportsOf({ request, thread, workspace: '/w' }).variables.COMMENT_BODY).toBe('/fs-code go on');
});

test('a description whose earlier version was deleted is left out', async () => {
  const number = world.repo.openIssue({ body: 'First body', by });
  const request = await startedBy(() => world.repo.label(number, ['ready-to-code']));
  world.repo.edit(number, { body: 'LATE body', by });
  world.repo.state.items[0].versions.at(-1).deletedAt = '2026-01-01T00:00:00Z';
  const file = threadFile((await see(request)).thread);
  expect(file).toContain('Its earlier text cannot be read.');
  expect(file).not.toMatch(/LATE|First body/);
});

test('a quiet thread costs no further request, and a crowd a bounded number', async () => {
  const { repo, github } = world;
  const number = repo.openIssue({ by });
  repo.comment(number, 'Me too', { by: 'passer-by' });
  const request = await startedBy(() => repo.comment(number, '/fs-triage'));
  const cost = async () => {
    const before = github.apiRequests().length;
    await see(request);
    return github.apiRequests().length - before;
  };
  expect(await cost()).toBe(1);
  for (let each = 0; each < 30; each++) repo.comment(number, 'LATE', { by: `crowd${each}` });
  expect(await cost()).toBe(21);
});

test('hand-offs keep our own comments, and let in nothing that the person never saw', async () => {
  const { repo } = world;
  const number = repo.openIssue({ body: 'Seen body', by });
  repo.comment(number, 'Seen comment', { by });
  const triage = await startedBy(() => repo.label(number, ['ready-for-triage']));
  repo.comment(number, 'LATE comment', { by });
  repo.edit(number, { body: 'LATE body', by });
  await publish(triage, 'Our triage');
  const advice = { ...handedOff('triage', 'triage', number), outsider: by, asOf: '2999-01-01T00:00:00Z' };
  await publish(advice, 'LATE echo');

  const code = threadFile((await see(handedOff('code', 'coder', number))).thread);
  expect(code).toMatch(/Seen body[^]*Seen comment[^]*Our triage/);
  expect(code).not.toContain('LATE');

  const pull = repo.openPull({ files: { 'a.js': 'two\n' }, body: `Closes #${number}`, by: US.login });
  repo.comment(pull, 'LATE remark', { by });
  const comments = [{ path: 'a.js', line: 1, body: 'LATE line' }];
  repo.review(pull, { event: 'COMMENT', body: 'LATE review', comments, by });
  repo.review(pull, { event: 'COMMENT', body: 'From a maintainer' });
  const { thread } = await see(handedOff('review', 'review', pull));
  expect(conversationFile(thread, thread.pull)).not.toContain('LATE');
  expect(linkedIssuesFile(thread.pull)).toContain('Seen body');
  expect(thread.pull.reviews).toMatchObject([{ body: 'From a maintainer', standing: 'write access' }]);
});

test('closing your own pull request vouches for nothing', async () => {
  const pull = world.repo.openPull({ files: { 'a.js': 'two\n' }, by });
  world.repo.comment(pull, 'LATE remark', { by });
  const retro = await startedBy(() => world.repo.close(pull, { by }));
  expect(threadFile((await see(retro)).thread)).not.toContain('LATE');
});

test('similar issues that were opened or changed since are not shown', async () => {
  const { repo } = world;
  const [kept, changed, number] = [1, 2, 3].map(() => repo.openIssue({ title: 'It crashes', by }));
  const request = await startedBy(() => repo.comment(number, '/fs-triage'));
  repo.edit(changed, { title: 'It crashes LATE', by });
  repo.openIssue({ title: 'It crashes LATE', by });
  const { recent, similar } = await (await see(request)).forge.backlog(['crashes']);
  expect(new Set([...recent, ...similar].map((each) => each.number))).toEqual(new Set([kept, number]));
});

test("the sandbox's API hides it too, even if it is written while the agent works", async () => {
  const { repo, github } = world;
  const number = repo.openIssue({ title: 'Seen title', body: 'Seen body <!-- HIDDEN -->', by });
  const other = repo.openIssue({ body: 'Other body <!-- HIDDEN -->', by });
  repo.comment(number, 'Seen comment', { by });
  const { forge } = await see(await startedBy(() => repo.comment(number, '/fs-triage')));
  repo.edit(number, { title: 'LATE title', body: 'LATE body', by });
  for (const each of [number, other]) repo.comment(each, 'LATE comment', { by });

  const socketPath = join(github.site.directory, 'sock');
  const listen = { path: socketPath };
  const proxy = await startProxy({
    forge: forge.api,
    origin: 'http://localhost',
    listen,
    trace: new Trace(),
  });
  const answer = async (sent) => text((await once(sent, 'response'))[0]);
  const rest = (path) => answer(get({ socketPath, path: `/forge/repos/acme/widgets/${path}` }));
  const graphql = (issue) => {
    const query = `query($number: Int!) { repository(owner: "acme", name: "widgets") {
      issue(number: $number) { body comments(first: 9) { nodes { body createdAt } } } } }`;
    const sent = post({ socketPath, method: 'POST', path: '/forge/graphql' });
    return answer(sent.end(JSON.stringify({ query, variables: { number: issue } })));
  };
  const replies = await Promise.all([rest('issues'), graphql(number), graphql(other)]);
  await proxy.close();
  expect(replies.join()).not.toMatch(/LATE|HIDDEN/);
  expect(replies).toEqual([
    expect.stringMatching(/Other body[^]*Seen body[^]*Seen title/),
    expect.stringMatching(/Seen body.*Seen comment.*fullsend left this out/),
    expect.stringMatching(/Other body.*fullsend left this out/),
  ]);
});
