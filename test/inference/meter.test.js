import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { readAnswer } from '../../src/inference/answer-events.js';
import { Bill } from '../../src/inference/bill.js';
import { costOf, priceOf } from '../../src/inference/prices.js';
import { WIRES } from '../../src/inference/wires/wires.js';
import { serve } from '../sandbox/fixture.js';
import { bedrock, CLOUD_TOKEN } from '../world/model/clouds.js';
import { fail, inAnswer, say, using } from '../world/model.js';
import { accessTo, BUDGET, providerIn, WARNING } from './access.js';
import { CALLS, proxied, scripted } from './proxied.js';

const PROVIDER_OF = { messages: 'anthropic', responses: 'openai', chat: 'openai', gemini: 'google' };
const KEYED_WIRES = Object.keys(PROVIDER_OF);
/** A thousand tokens of output cost a dollar. */
const PRICE = { input: 100, output: 1000, cache_read: 10 };
const prices = Object.fromEntries(Object.values(PROVIDER_OF).map((name) => [`${name}/m`, PRICE]));
const costing = (usd) => using({ input_tokens: 1, output_tokens: usd * 1000 }, say('Hi.'));

async function metered(wire, environment, terms) {
  const endpoint = providerIn(PROVIDER_OF[wire], environment).endpoint(wire);
  const access = await accessTo(endpoint, { budget: { ...BUDGET, prices }, ...terms });
  return { access, ...(await proxied(access)) };
}

async function against(wire, script, terms) {
  const model = await scripted(script);
  return { model, ...(await metered(wire, model.envOf[PROVIDER_OF[wire]], terms)) };
}

async function answeredBy(respond) {
  const { url } = await serve(respond);
  return metered('messages', { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'k' });
}

function streaming(response, ...events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  return response;
}

test.each(KEYED_WIRES)("%s is billed from the provider's figures, whole or streamed", async (wire) => {
  const usage = { input_tokens: 1000, cache_read_input_tokens: 5000, output_tokens: 200 };
  const { access, post } = await against(wire, using(usage, say('Hi.')));
  for (const stream of [false, true]) await post(...CALLS[wire]('m', stream));
  expect(await access.close()).toMatchObject({ inputTokens: 12_000, outputTokens: 400, costUsd: 0.7 });
});

test.each(KEYED_WIRES)(
  'on %s a runaway is warned, and then stopped one request past its cap',
  async (wire) => {
    const { access, model, post } = await against(wire, costing(1.5));
    while ((await post(...CALLS[wire]('m', true))).status === 200);
    expect(model.requests.map(({ message }) => message === WARNING)).toEqual([
      ...[false, false, false, false],
      ...[true, true, true],
    ]);
    expect(access.stopped.reason.message).toMatch(/cap of \$10\.00.*`budget\.run`/);
    expect((await access.close()).costUsd).toBeCloseTo(10.5);
  },
);

test('the warning keeps its place as the conversation grows', async () => {
  const { model, post } = await against('messages', (turn) => costing(turn.message === 'Start.' ? 9 : 0.001));
  const [path, body] = CALLS.messages('m');
  const marked = [{ role: 'user', content: [{ type: 'text', text: 'Hello.', cache_control: {} }] }];
  const longer = [
    ...body.messages,
    { role: 'assistant', content: 'Hi.' },
    { role: 'user', content: 'More.' },
  ];
  await post(path, { ...body, messages: [{ role: 'user', content: 'Start.' }] });
  for (const messages of [marked, longer]) await post(path, { ...body, messages });
  const places = model.requests.map((turn) =>
    turn.body.messages.flatMap((each, index) => (JSON.stringify(each).includes(WARNING) ? index : [])),
  );
  expect(places).toEqual([[], [1], [1]]);
});

test('parallel requests overshoot by no more than one', async () => {
  const { access, post } = await against('messages', costing(1), { usd: 3.5 });
  const replies = await Promise.all(Array.from({ length: 30 }, () => post(...CALLS.messages('m', true))));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(4);
  expect((await access.close()).costUsd).toBeCloseTo(4);
});

test('requests that the cap has room for run side by side', async () => {
  const waiting = [];
  const { post } = await answeredBy((_, response) => {
    if (waiting.push(response) === 5) for (const each of waiting) each.end();
  });
  const replies = await Promise.all(Array.from({ length: 5 }, () => post(...CALLS.messages('m', true))));
  expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(200));
});

test('a stream that is cut off costs its input, and the output that went by', async () => {
  const start = { type: 'message_start', message: { usage: { input_tokens: 5000, output_tokens: 1 } } };
  const { access, open } = await answeredBy((_, response) =>
    streaming(response, start, { delta: { text: 'word '.repeat(600) } }),
  );
  const reply = await open(...CALLS.messages('m', true));
  await once(reply, 'data');
  reply.destroy();
  expect(await access.close()).toMatchObject({ inputTokens: 5000, outputTokens: 1000, costUsd: 1.5 });
});

test.each([
  ['messages', 200],
  ['gemini', 403],
])(
  'after a hang-up on %s, whose rest could cost the whole cap, the next request gets %d',
  async (wire, status) => {
    const chunk = { usageMetadata: { promptTokenCount: 1 } };
    let requests = 0;
    const { url } = await serve((_, response) => (requests++ ? response.end() : streaming(response, chunk)));
    const environment = { ANTHROPIC_BASE_URL: url, GOOGLE_GEMINI_BASE_URL: url };
    const { access, open, post } = await metered(wire, {
      ...environment,
      ANTHROPIC_API_KEY: 'k',
      GEMINI_API_KEY: 'k',
    });
    const [path, body] = CALLS[wire]('m', true);
    const long = { ...body, max_tokens: 20_000, generationConfig: { maxOutputTokens: 20_000 } };
    const reply = await open(path, long);
    await once(reply, 'data');
    reply.destroy();
    // A run that ends here was cancelled, and pays only the estimate.
    expect((await access.meter.reading()).chargedUsd).toBeLessThan(10);
    expect((await post(path, long)).status).toBe(status);
  },
);

test('a stream that the provider breaks off is no hang-up', async () => {
  const { url } = await serve((_, response) =>
    streaming(response, {}).write(':\n\n', () => response.destroy()),
  );
  const { access, post } = await metered('gemini', { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'k' });
  for (const stream of [true, true])
    await expect(post(...CALLS.gemini('m', stream))).rejects.toThrow('aborted');
  expect((await access.close()).chargedUsd).toBeLessThan(10);
});

test.each(KEYED_WIRES)('on %s an error inside a 200 answer, before any output, is free', async (wire) => {
  const { access, post } = await against(wire, inAnswer(fail(529, 'overloaded_error', 'Overloaded')));
  for (const stream of [false, true])
    expect(await post(...CALLS[wire]('m', stream))).toEqual({
      status: 200,
      text: expect.stringContaining('Overloaded'),
    });
  expect(await access.close()).toMatchObject({ inputTokens: 0, chargedUsd: 0 });
});

test.each([
  [[], 0],
  [[{ type: 'content_block_delta', delta: { text: 'Hello' } }], 100],
])("Bedrock's exception after %j costs %d input tokens", (events, input) => {
  const bill = new Bill(WIRES.bedrock, { path: '/invoke-with-response-stream', body: {} }, 300);
  const answer = readAnswer('application/vnd.amazon.eventstream', (json) => bill.read(json));
  for (const event of [...events, fail(429, 'throttlingException', 'Slow down.')])
    answer.write(bedrock.frame(event));
  expect(bill.usage(1).input).toBe(input);
});

test.each([
  ['anthropic', {}, 'global', 5],
  ['anthropic', {}, 'us', 5.5],
  ['vertex', { FULLSEND_GCP_REGION: 'global' }, undefined, 5],
  ['vertex', { FULLSEND_GCP_REGION: 'us-east5' }, undefined, 5.5],
])('on %s with %j, work done in %s costs $%d', async (name, variables, inference_geo, costUsd) => {
  const model = await scripted(using({ input_tokens: 5e6, output_tokens: 0, inference_geo }, say('Hi.')));
  const vertex = {
    ANTHROPIC_VERTEX_BASE_URL: `${model.url}/v1`,
    CLOUDSDK_AUTH_ACCESS_TOKEN: CLOUD_TOKEN,
    FULLSEND_GCP_PROJECT_ID: 'p',
  };
  const access = await accessTo(
    providerIn(name, { ...model.env, ...vertex, ...variables }).endpoint('messages'),
  );
  await (await proxied(access)).post(...CALLS.messages('claude-haiku-4-5', true));
  expect((await access.close()).costUsd).toBeCloseTo(costUsd, 3);
});

test.each([
  [{ cost: 2, is_byok: false }, 2],
  [{ cost: 0.1, is_byok: true }, 2.1],
])('with %j and an upstream cost of $2, OpenRouter has cost $%d', async (reported, costUsd) => {
  const usage = {
    input_tokens: 1,
    output_tokens: 1,
    cost_details: { upstream_inference_cost: 2 },
    ...reported,
  };
  const { access, post } = await against('chat', using(usage, say('Hi.')));
  await post(...CALLS.chat('m', true));
  expect(await access.close()).toMatchObject({ costUsd });
});

test('an answer that reports no usage is estimated from its size', async () => {
  const { access, post } = await answeredBy((_, response) =>
    streaming(response, { text: 'x'.repeat(1500) }).end(),
  );
  const [path, body] = CALLS.messages('m', true);
  await post(path, { ...body, system: 'x'.repeat(9000) });
  const { inputTokens, outputTokens } = await access.close();
  expect(inputTokens).toBeGreaterThan(3000);
  expect(outputTokens).toBeGreaterThanOrEqual(500);
});

test('a plain request that is abandoned costs its whole output limit', async () => {
  let arrived;
  const arrival = new Promise((resolve) => (arrived = resolve));
  const { access, send } = await answeredBy(arrived);
  const request = send(...CALLS.messages('m')).on('error', () => {});
  await arrival;
  request.destroy();
  expect(await access.close()).toMatchObject({ outputTokens: 1000 });
});

test('a model with no known price is capped in tokens', async () => {
  const budget = { ...BUDGET, tokens: 2500 };
  const { access, model, post } = await against('chat', costing(1), { budget });
  while ((await post(...CALLS.chat('unknown'))).status === 200);
  expect(model.requests).toHaveLength(3);
  expect(access.stopped.reason.message).toMatch(/2500 tokens.*`budget\.tokens`/);
  expect(await access.close()).toMatchObject({ costUsd: undefined, chargedUsd: 12.012 });
});

test.each([
  ['vertex', 'claude-haiku-4-5@20251001', 'anthropic', 'claude-haiku-4-5'],
  ['bedrock', 'global.anthropic.claude-opus-5-6-v1:0', 'anthropic', 'claude-opus-5-6'],
  ['gateway', 'gpt-5.5', 'openai', 'gpt-5.5'],
])('%s prices %s as its maker does', (provider, model, maker, id) => {
  expect(priceOf(provider, model, {})).toEqual(priceOf(maker, id, {}));
  expect(priceOf(provider, model, {})).toBeDefined();
});

test('long requests and long-lived cache entries cost more', () => {
  const price = [
    [0, 1, 0, 0, 1.25],
    [1e6, 3, 0, 0, 0],
  ];
  const none = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  expect(costOf({ ...none, input: 2e6 }, price)).toBe(6);
  expect(costOf({ ...none, cacheWrite: 1e6, longCacheWrite: 5e5 }, price)).toBe(1.625);
});
