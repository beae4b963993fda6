// A scripted stand-in for a model provider. It speaks Anthropic's Messages, OpenAI's Responses and Chat
// Completions, and Gemini, each in a file under model/. Replies depend only on what a request holds,
// so retries, resumed conversations and parallel sub-agents all get the right one.
//
//   startModel(steps(shell('make test'), say('Green.')))
//   startModel([onMessage('does not fit', steps(shell(correct))), steps(shell(firstTry))])
//
// A script is a function from a turn (see `turnOf`) to a reply, or a list of them in which the first
// to give a reply wins.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chat } from './model/chat.js';
import { bedrock, vertex } from './model/clouds.js';
import { gemini } from './model/gemini.js';
import { messages } from './model/messages.js';
import { responses } from './model/responses.js';

export const MODEL_KEY = 'dummy-model-key-7f3a9c51';
export const MODEL_TOKEN = 'dummy-subscription-token-2b8e6d40';
export const RUNTIME_CACHE = fileURLToPath(new URL('../../node_modules/.cache/fullsend', import.meta.url));
export const USAGE_PER_REQUEST = { input_tokens: 100, output_tokens: 20 };

const WIRES = [messages, responses, chat, gemini, vertex, bedrock];

export const say = (text) => ({ content: [{ type: 'text', text }] });
export const callTool = (name, input) => ({ content: [{ type: 'tool_use', name, input }] });
/** Calls whichever shell tool the runtime offers. */
export const shell = (command) => ({ content: [{ type: 'shell', command }] });
export const fail = (status, type, message) => ({ status, error: { type, message } });
/** The failure comes inside a 200 answer, before any output. */
export const inAnswer = (failure) => ({ ...failure, inAnswer: true });
/** `usage` is in the Messages API's words, on every wire. */
export const using = (usage, reply) => ({ ...reply, usage });
/** `stop` is `length` or `refusal`. */
export const cutShort = (stop) => ({ ...say('As I was'), stop });
/** The connection drops half way through this reply's stream. */
export const breakOff = (reply) => ({ ...reply, breaksOff: true });
export const hang = () => new Promise(() => {});

/** Gives these replies in order after each message, then stops. A reply may be a function of the turn. */
export function steps(...replies) {
  return (turn) => answer(replies[turn.step] ?? say('Done.'), turn);
}

/** Follows the script while the latest message (not a tool result) holds this text or pattern. */
export function onMessage(wanted, script) {
  return (turn) => (holds(turn.message, wanted) ? answer(script, turn) : undefined);
}

/** Follows the script for the agent or sub-agent whose system prompt holds this text or pattern. */
export function onSystem(wanted, script) {
  return (turn) => (holds(turn.system, wanted) ? answer(script, turn) : undefined);
}

export async function startModel(script) {
  const requests = [];
  const server = createServer((request, response) => {
    handle(request, response, { script, requests }).catch((error) =>
      sendJson(response, 400, { error: { message: `The scripted model failed: ${error.stack}` } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const cache = { FULLSEND_CACHE_DIR: RUNTIME_CACHE };
  async function close() {
    server.closeAllConnections();
    await new Promise((closed) => server.close(closed));
  }
  return {
    url,
    /** Every request, refused ones too: a turn, with `path`, `headers` and `at` (`performance.now()`). */
    requests,
    /** All that a run needs to use this model. */
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MODEL_KEY, ...cache },
    /** The same, for each provider alone. */
    envOf: {
      anthropic: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MODEL_KEY, ...cache },
      openai: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: MODEL_KEY, ...cache },
      google: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: MODEL_KEY, ...cache },
      openrouter: { OPENROUTER_BASE_URL: `${url}/v1`, OPENROUTER_API_KEY: MODEL_KEY, ...cache },
    },
    close,
  };
}

async function handle(request, response, { script, requests }) {
  const at = performance.now();
  const { method, headers } = request;
  const path = request.url.split('?')[0];
  const wire = WIRES.find((each) => each.path.test(path));
  if (method !== 'POST' || !wire) return sendJson(response, 404, { error: { message: 'No such endpoint.' } });
  const refuse = (reply) => sendJson(response, reply.status, wire.error(reply));
  const body = await json(request);
  const turn = turnOf(body, wire.read(body, path));
  requests.push({ ...turn, path, headers, at });

  if (!wire.isAuthorised(headers, { key: MODEL_KEY, token: MODEL_TOKEN }))
    return refuse(fail(401, 'authentication_error', 'Invalid key.'));
  if (path.endsWith('count_tokens'))
    return sendJson(response, 200, { input_tokens: USAGE_PER_REQUEST.input_tokens });

  const scripted = await answer(script, turn);
  if (!scripted) throw new Error(`No rule matches the message: ${turn.message.slice(0, 200)}`);
  if (scripted.error && !scripted.inAnswer) return refuse(scripted);
  const reply = scripted.error ? wire.error(scripted) : wire.reply(replyOf(scripted, turn));
  if (!turn.stream) return sendJson(response, 200, reply);
  const events = scripted.error ? (wire.errorEvents?.(scripted) ?? [reply]) : [...wire.events(reply, body)];
  const sent = scripted.breaksOff ? events.slice(0, events.length / 2) : events;
  const type = wire.frame ? 'application/vnd.amazon.eventstream' : 'text/event-stream';
  response.writeHead(200, { 'content-type': type });
  for (const event of sent) response.write((wire.frame ?? serverSent)(event));
  if (scripted.breaksOff) response.write(':\n\n', () => response.destroy());
  else response.end();
}

function serverSent(event) {
  const data = typeof event === 'string' ? event : JSON.stringify(event);
  return `${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`;
}

/** A wire reads a request as `model`, `stream`, `system`, `tools`, `effort` and a `history` of texts by role. */
function turnOf(body, { history, ...read }) {
  const start = history.findLastIndex(({ role }) => role === 'user');
  const since = history.slice(start + 1);
  return {
    body,
    ...read,
    /** The latest message that is not a tool result. */
    message: history[start].text,
    /** How many replies the model has given since that message, and what its tools returned. */
    step: since.filter(({ role }, index) => role === 'assistant' && since[index - 1]?.role !== role).length,
    results: since.filter(({ role }) => role === 'tool').map(({ text }) => text),
  };
}

function holds(text, wanted) {
  return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
}

function answer(script, turn) {
  if (Array.isArray(script)) return script.reduce((reply, rule) => reply ?? answer(rule, turn), undefined);
  return typeof script === 'function' ? answer(script(turn), turn) : script;
}

function replyOf({ content, usage = USAGE_PER_REQUEST, stop }, { model, tools }) {
  const newId = () => randomUUID().replaceAll('-', '');
  const blocks = content
    .map((block) => (block.type === 'shell' ? shellCall(block.command, tools).content[0] : block))
    .map((block) => (block.type === 'tool_use' ? { id: `toolu_${newId()}`, ...block } : block));
  const calls = blocks.filter(({ type }) => type === 'tool_use');
  const cached = usage.cache_read_input_tokens ?? 0;
  return {
    id: newId(),
    model,
    blocks,
    calls,
    stop: stop ?? (calls.length > 0 ? 'tools' : 'end'),
    usage,
    /** As the other providers count: what was cached is part of the input. */
    tokens: { input: usage.input_tokens + cached, cached, output: usage.output_tokens },
  };
}

function shellCall(command, tools) {
  if (tools.includes('bash')) return callTool('bash', { command });
  if (tools.includes('exec_command')) return callTool('exec_command', { cmd: command });
  if (!tools.includes('exec')) return callTool('Bash', { command });
  return callTool('exec', `text((await tools.exec_command(${JSON.stringify({ cmd: command })})).output);`);
}

function sendJson(response, status, body) {
  // As HTTP allows, a request that names no encoding may get any.
  const zipped = status === 200 && !response.req.headers['accept-encoding'];
  response
    .writeHead(status, { 'content-type': 'application/json', ...(zipped && { 'content-encoding': 'gzip' }) })
    .end(zipped ? gzipSync(JSON.stringify(body)) : JSON.stringify(body));
}
