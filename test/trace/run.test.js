import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { readTrace } from '../../src/trace/read.js';
import { ISSUE, runsOf } from '../e2e/scene.js';
import { scenes } from '../e2e/scenes.js';
import { cacheRuntimes } from '../runtime/cache.js';
import { shell, steps } from '../world/model.js';

const open = scenes();
const received = [];
let status;
const collector = createServer(async (request, response) => {
  received.push({ url: request.url, headers: request.headers, body: await buffer(request) });
  response.writeHead(status).end();
});
const endpoint = () => ({ OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}` });
beforeAll(() => Promise.all([cacheRuntimes(), once(collector.listen(0, '127.0.0.1'), 'listening')]), 600_000);
beforeEach(() => void ([status, received.length] = [200, 0]));
afterAll(() => collector.close().closeAllConnections());

const attributesOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

test("a run's requests reach the log, the job summary and the collector, under the caller's span", async () => {
  const { repo, actions, model } = await open({
    script: steps(shell('sh -e .fullsend/dummy/triage.sh')),
    config: { roles: ['triage'], progress: { verbosity: 'quiet', by_source: { github: 'full' } } },
  });
  repo.openIssue(ISSUE);
  const env = {
    ...endpoint(),
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-team=widgets',
    OTEL_SERVICE_NAME: 'agents',
    TRACEPARENT: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`,
  };
  const [{ log, summary }] = await actions.drain({ env });

  expect(log).toContain('100 tokens in, 20 out');
  expect(summary).toMatch(/Phases:\*\* `gather` .* `sandbox` .* `agent` .* `plan` .* `apply` /);
  expect(summary).toMatch(/2 model requests · 1 tool call · 200 tokens in, 40 out/);
  expect(received).toMatchObject([{ url: '/v1/traces', headers: { 'x-team': 'widgets' } }]);
  const [{ resource, scopeSpans }] = JSON.parse(received[0].body).resourceSpans;
  const named = (start) => scopeSpans[0].spans.filter(({ name }) => name.startsWith(start));
  const [[root], [agent], chats] = ['fullsend triage', 'invoke_agent triage', 'chat '].map(named);
  expect(attributesOf(resource)['service.name']).toBe('agents');
  expect(root).toMatchObject({ traceId: 'a'.repeat(32), parentSpanId: 'b'.repeat(16) });
  expect([agent, ...named('apply')].map((span) => span.parentSpanId)).toEqual([root.spanId, root.spanId]);
  expect([...chats, ...named('execute_tool Bash')].map((span) => span.parentSpanId)).toEqual(
    Array(3).fill(agent.spanId),
  );
  expect(attributesOf(chats[0])).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'anthropic',
    'gen_ai.request.model': model.requests[0].body.model,
    'gen_ai.usage.input_tokens': 100,
    'gen_ai.usage.output_tokens': 20,
  });
  expect(String(received[0].body)).not.toContain('triage.sh');
});

test('one file holds every stage, however quiet the log, and a collector that refuses fails nothing', async () => {
  const { repo, github, cli } = await open({ config: { progress: { verbosity: 'quiet' } } });
  status = 400;
  const env = { ...endpoint(), GH_TOKEN: github.userToken('maintainer') };
  const args = ['run', 'code', String(repo.openIssue(ISSUE)), '--repo', 'acme/widgets', '--json'];
  const { code, stdout, stderr } = await cli(args, { env });

  expect([code, stderr]).toEqual([0, expect.stringContaining('was not exported to OpenTelemetry')]);
  expect(stderr).not.toContain('Bash');
  expect(received).toMatchObject([{ headers: { 'content-type': 'application/x-protobuf' } }]);
  const { outcome } = JSON.parse(stdout);
  const { events, unread } = await readTrace(outcome);
  expect([unread, events.some(({ type }) => type === 'effect')]).toEqual([0, true]);
  const [digest] = JSON.parse((await cli(['trace', outcome, '--json'])).stdout);
  expect(digest.phases.map(({ phase }) => phase).join(' ')).toBe('gather sandbox agent verify plan apply');
  expect(digest).toMatchObject({ toolCalls: 1, touched: ['pages.mjs', 'pages.test.mjs'] });
});

test('OTEL_SDK_DISABLED sends nothing', async () => {
  const { repo, actions } = await open({ config: { roles: ['triage'] } });
  repo.openIssue(ISSUE);
  const results = await actions.drain({ env: { ...endpoint(), OTEL_SDK_DISABLED: 'True' } });
  expect([runsOf(results), received]).toEqual([['triage: success'], []]);
});
