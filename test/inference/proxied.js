import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startProxy } from '../../src/sandbox/proxy/proxy.js';
import { Trace } from '../../src/trace/trace.js';
import { afterTest, folderWith } from '../sandbox/fixture.js';
import { startModel } from '../world/model.js';

const messages = [{ role: 'user', content: 'Hello.' }];

/** The least request on each wire, as a path and a body. */
export const CALLS = {
  messages: (model, stream) => ['/v1/messages', { model, stream, messages, max_tokens: 1000 }],
  responses: (model, stream) => ['/v1/responses', { model, stream, input: messages }],
  chat: (model, stream) => ['/v1/chat/completions', { model, stream, messages }],
  gemini: (model, stream) => [
    `/v1beta/models/${model}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
    { contents: [{ role: 'user', parts: [{ text: 'Hello.' }] }] },
  ],
  vertex: (model, stream) => [
    `/v1/projects/theirs/locations/theirs/publishers/anthropic/models/${model}:${stream ? 'streamRawPredict' : 'rawPredict'}`,
    { anthropic_version: 'vertex-2023-10-16', stream, messages, max_tokens: 1000 },
  ],
  bedrock: (model, stream) => [
    `/model/${model}/${stream ? 'invoke-with-response-stream' : 'invoke'}`,
    { anthropic_version: 'bedrock-2023-05-31', messages, max_tokens: 1000 },
  ],
};

export async function scripted(script) {
  const model = await startModel(script);
  afterTest(model.close);
  return model;
}

/** The real proxy in front of a provider. `open` gives the reply as a stream, and `post` reads it whole. */
export async function proxied(model) {
  const socketPath = join(await folderWith(), 'sock');
  const listen = { path: socketPath };
  const proxy = await startProxy({ model, origin: 'http://localhost', listen, trace: new Trace() });
  afterTest(proxy.close);
  const headers = { 'anthropic-version': '2023-06-01' };
  const send = (path, body) =>
    request({ socketPath, method: 'POST', path: `/model${path}`, headers }).end(JSON.stringify(body));
  const open = async (...call) => (await once(send(...call), 'response'))[0];
  async function post(...call) {
    const reply = await open(...call);
    return { status: reply.statusCode, text: await text(reply) };
  }
  return { send, open, post };
}
