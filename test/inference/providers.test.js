import { createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { providersOf } from '../../src/inference/providers.js';
import { afterTest, serve } from '../sandbox/fixture.js';
import { OPENAI_IDENTITY, POOL, ROLE, SECRET_ACCESS_KEY, startClouds } from '../world/clouds.js';
import { startGitHub } from '../world/github.js';
import { say, USAGE_PER_REQUEST } from '../world/model.js';
import { accessTo, BUDGET, providerIn } from './access.js';
import { CALLS, proxied, scripted } from './proxied.js';

const GCP = { FULLSEND_GCP_WIF_PROVIDER: POOL, FULLSEND_GCP_PROJECT_ID: 'ours' };
const AWS = { FULLSEND_AWS_ROLE_ARN: ROLE, AWS_REGION: 'eu-west-1' };
const GATEWAY = 'https://gateway.test';
const GATEWAY_KEY = { FULLSEND_INFERENCE_GATEWAY_API_KEY: 'k' };
const BEARER = { authorization: 'Bearer k' };
const GCLOUD = { CLOUDSDK_AUTH_ACCESS_TOKEN: 'k', FULLSEND_GCP_PROJECT_ID: 'p' };
const predict = (host, region) =>
  `https://${host}/v1/projects/p/locations/${region}/publishers/anthropic/models/m:rawPredict`;

// prettier-ignore
test.each([
  ['anthropic', { ANTHROPIC_API_KEY: ' k\r\n', CLAUDE_CODE_OAUTH_TOKEN: 't', ANTHROPIC_BASE_URL: '' }, {}, 'https://api.anthropic.com/v1/messages', { 'x-api-key': 'k' }],
  ['anthropic', { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'k' }, {}, 'https://api.anthropic.com/v1/messages', BEARER],
  ['openai', { FULLSEND_OPENAI_API_KEY: 'k' }, {}, 'https://api.openai.com/v1/responses', BEARER],
  ['google', { GEMINI_API_KEY: 'k' }, {}, 'https://generativelanguage.googleapis.com/v1beta/models/m:generateContent', { 'x-goog-api-key': 'k' }],
  ['openrouter', { OPENROUTER_API_KEY: 'k' }, {}, 'https://openrouter.ai/api/v1/chat/completions', BEARER],
  ['gateway', {}, { gateway: { url: `${GATEWAY}/v1/` } }, `${GATEWAY}/v1/chat/completions`, {}],
  ['gateway', GATEWAY_KEY, { gateway: { url: GATEWAY, api: 'openai-responses', messages_auth_header: 'x-api-key' } }, `${GATEWAY}/v1/responses`, BEARER],
  ['gateway', GATEWAY_KEY, { gateway: { url: GATEWAY, models: { m: { api: 'anthropic-messages' } }, messages_auth_header: 'x-api-key' } }, `${GATEWAY}/v1/messages`, { 'x-api-key': 'k' }],
  ['vertex', GCLOUD, {}, predict('aiplatform.googleapis.com', 'global'), BEARER],
  ['vertex', GCLOUD, { region: 'eu' }, predict('aiplatform.eu.rep.googleapis.com', 'eu'), BEARER],
  ['vertex', { ...GCLOUD, FULLSEND_GCP_REGION: 'us-east5' }, { region: 'eu' }, predict('us-east5-aiplatform.googleapis.com', 'us-east5'), BEARER],
  ['bedrock', { AWS_BEARER_TOKEN_BEDROCK: 'k' }, {}, 'https://bedrock-runtime.us-east-1.amazonaws.com/model/m/invoke', BEARER],
])('%s alone is present, and is addressed rightly, with %j and %j', async (name, environment, inference, url, headers) => {
  const present = providersOf({ environment, config: { inference, budget: BUDGET } }).filter((each) => each.present);
  expect(present).toMatchObject([{ name }]);
  const endpoint = present[0].endpoint(present[0].wires('m')[0]);
  const [path, body] = CALLS[endpoint.wire]('m');
  expect(endpoint.address({ path, body, model: 'm' }).url).toBe(url);
  expect(await (await endpoint.signIn(() => {}))()).toEqual(headers);
});

test.each([
  ['anthropic', {}, 'ANTHROPIC_API_KEY is empty or not set'],
  ['anthropic', { ANTHROPIC_API_KEY: 'two\nlines' }, 'ANTHROPIC_API_KEY has a space'],
  [
    'anthropic',
    { ANTHROPIC_API_KEY: 'k', ANTHROPIC_BASE_URL: 'gateway.test:8080' },
    'ANTHROPIC_BASE_URL is not',
  ],
  ['gateway', {}, 'inference.gateway.url is empty or not set. Set it in config.yaml'],
  ['vertex', GCP, 'id-token: write'],
  ['vertex', { FULLSEND_GCP_WIF_PROVIDER: 'github' }, 'FULLSEND_GCP_WIF_PROVIDER is malformed'],
  ['vertex', { CLOUDSDK_AUTH_ACCESS_TOKEN: 'k' }, 'FULLSEND_GCP_PROJECT_ID is empty'],
  ['bedrock', { ...AWS, AWS_REGION: 'example.test/' }, 'AWS_REGION is malformed'],
])('%s names the setting at fault in %j', (name, environment, message) => {
  expect(() => providerIn(name, environment).endpoint('messages')).toThrow(message);
});

test.each([
  [401, 'no', 'rejected GEMINI_API_KEY (HTTP 401)'],
  [400, '{"reason":"API_KEY_INVALID"}', 'rejected GEMINI_API_KEY (HTTP 400)'],
  [400, 'too long', undefined],
  [429, 'later', undefined],
  [429, '{"error":{"type":"insufficient_quota"}}', 'rejected GEMINI_API_KEY (HTTP 429)'],
  [429, '{"details":{"error_code":"enforced_spend_limit_reached"}}', 'rejected GEMINI_API_KEY (HTTP 429)'],
])('an answer of %d %s is free, and stops the run only if the key is dead', async (status, body, reason) => {
  const { url } = await serve((_, response) => response.writeHead(status).end(body));
  const google = providerIn('google', { GEMINI_API_KEY: 'k', GOOGLE_GEMINI_BASE_URL: url });
  const access = await accessTo(google.endpoint('gemini'));
  expect(await (await proxied(access)).post(...CALLS.gemini('m'))).toEqual({ status, text: body });
  expect(access.stopped.reason?.message).toEqual(reason && expect.stringContaining(reason));
  expect(await access.close()).toMatchObject({ chargedUsd: 0 });
});

describe('by OIDC', () => {
  async function signedIn([name, wire, variables, inference], options) {
    const [github, model] = await Promise.all([startGitHub(), scripted(say('Hi.'))]);
    const clouds = await startClouds(github, model, options);
    afterTest(() => Promise.all([github.close(), clouds.close()]));
    const { url, token } = github.addRepo().oidc();
    const oidc = { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token };
    const secrets = [];
    const provider = providerIn(name, { ...clouds.env, ...oidc, ...variables }, inference);
    const access = await accessTo(provider.endpoint(wire), { secrets });
    return { access, model, secrets, github, ...(await proxied(access)) };
  }

  test.each([
    ['vertex', 'vertex', GCP, {}],
    ['vertex', 'messages', {}, { wif_provider: POOL, project: 'ours' }],
    ['bedrock', 'bedrock', AWS, {}],
    ['openai', 'responses', {}, { openai: OPENAI_IDENTITY }],
  ])('%s on %s is signed in once, and metered whole and streamed', async (...row) => {
    const { access, post, github } = await signedIn(row);
    for (const stream of [false, true]) expect((await post(...CALLS[row[1]]('m', stream))).status).toBe(200);
    expect(github.requests.filter(({ kind }) => kind === 'identity')).toHaveLength(1);
    const { input_tokens, output_tokens } = USAGE_PER_REQUEST;
    expect(await access.close()).toMatchObject({
      inputTokens: 2 * input_tokens,
      outputTokens: 2 * output_tokens,
    });
  });

  test("Vertex gets the host's project, and a new token when the last is about to expire", async () => {
    const { post, model, secrets } = await signedIn(['vertex', 'vertex', GCP], { seconds: 30 });
    await post(...CALLS.vertex('m@1'));
    await post(...CALLS.vertex('m@1'));
    const path = '/v1/projects/ours/locations/global/publishers/anthropic/models/m@1:rawPredict';
    expect(model.requests).toMatchObject([{ path }, { path }]);
    const tokens = model.requests.map(({ headers }) => headers.authorization.slice('Bearer '.length));
    expect(tokens[0]).not.toBe(tokens[1]);
    expect(secrets).toEqual(expect.arrayContaining(tokens));
  });

  test('Bedrock gets a Signature Version 4 over the bytes that are sent', async () => {
    const { post, model, secrets } = await signedIn(['bedrock', 'bedrock', AWS]);
    await post(...CALLS.bedrock('m-v1%3A0'));
    const [{ headers, body }] = model.requests;
    const [, scope, names, signature] = /Credential=\w+\/(\S+), SignedHeaders=(\S+), Signature=(\w+)/.exec(
      headers.authorization,
    );
    const sha = (text) => createHash('sha256').update(text).digest('hex');
    const lines = names.split(';').map((name) => `${name}:${headers[name]}\n`);
    const request = [
      'POST',
      '/model/m-v1%253A0/invoke',
      '',
      lines.join(''),
      names,
      sha(JSON.stringify(body)),
    ];
    const signed = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha(request.join('\n'))].join('\n');
    const hmac = (key, text) => createHmac('sha256', key).update(text).digest();
    expect(scope).toMatch(/^\d{8}\/eu-west-1\/bedrock\/aws4_request$/);
    expect([...scope.split('/'), signed].reduce(hmac, `AWS4${SECRET_ACCESS_KEY}`).toString('hex')).toBe(
      signature,
    );
    expect(secrets).toContain(SECRET_ACCESS_KEY);
  });

  test('a gateway gets the OIDC token itself', async () => {
    const { url, requests } = await serve();
    const { post, github } = await signedIn(['gateway', 'chat', {}, { gateway: { url, audience: 'ours' } }]);
    await post(...CALLS.chat('m'));
    expect(github.site.oidc.get(requests[0].headers.authorization.slice(7))).toMatchObject({
      audience: 'ours',
    });
  });

  test.each([
    ['vertex', { ...GCP, FULLSEND_GCP_WIF_PROVIDER: `${POOL}-2` }, /FULLSEND_GCP_WIF_PROVIDER.*was rejected/],
    ['bedrock', { FULLSEND_AWS_ROLE_ARN: `${ROLE}-2` }, /FULLSEND_AWS_ROLE_ARN.*was rejected.*trust policy/],
    ['bedrock', { ...AWS, ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'old' }, /OIDC token.*401.*id-token: write/],
  ])("%s's refusal of %j names the setting and the cause", async (name, variables, message) => {
    await expect(signedIn([name, name, variables])).rejects.toThrow(message);
  });
});
