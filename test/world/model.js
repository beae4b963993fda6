// A scripted stand-in for Anthropic's Messages API. Replies depend only on what a request holds,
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

export const MODEL_KEY = 'dummy-model-key-7f3a9c51';
export const MODEL_TOKEN = 'dummy-subscription-token-2b8e6d40';
export const RUNTIME_CACHE = fileURLToPath(new URL('../../node_modules/.cache/fullsend', import.meta.url));
export const USAGE_PER_REQUEST = { input_tokens: 100, output_tokens: 20 };

export const say = (text) => ({ content: [{ type: 'text', text }] });
export const callTool = (name, input) => ({ content: [{ type: 'tool_use', name, input }] });
export const shell = (command) => callTool('Bash', { command });
export const together = (...replies) => ({ content: replies.flatMap(({ content }) => content) });
export const fail = (status, type, message) => ({ status, error: { type, message } });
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
      sendError(response, fail(400, 'invalid_request_error', `The scripted model failed: ${error.stack}`)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  async function close() {
    server.closeAllConnections();
    await new Promise((closed) => server.close(closed));
  }
  return {
    url,
    /** Every request, refused ones too: a turn, with `path`, `headers` and `at` (`performance.now()`). */
    requests,
    /** All that a run needs to use this model. */
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MODEL_KEY, FULLSEND_CACHE_DIR: RUNTIME_CACHE },
    close,
  };
}

async function handle(request, response, { script, requests }) {
  const at = performance.now();
  const { method, headers } = request;
  const path = request.url.split('?')[0];
  if (method !== 'POST' || !/^\/v1\/messages(\/count_tokens)?$/.test(path))
    return sendError(response, fail(404, 'not_found_error', 'No such endpoint.'));
  const turn = turnOf(await json(request));
  requests.push({ ...turn, path, headers, at });

  if (!isAuthorised(headers)) return sendError(response, fail(401, 'authentication_error', 'Invalid key.'));
  if (!headers['anthropic-version']) throw new Error('anthropic-version is required.');
  if (path.endsWith('count_tokens'))
    return sendJson(response, 200, { input_tokens: USAGE_PER_REQUEST.input_tokens });

  const reply = await answer(script, turn);
  if (!reply) throw new Error(`No rule matches the message: ${turn.message.slice(0, 200)}`);
  if (reply.error) return sendError(response, reply);
  const message = messageOf(reply, turn.body.model);
  if (!turn.body.stream) return sendJson(response, 200, message);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of eventsOf(message))
    response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  response.end();
}

function isAuthorised({ 'x-api-key': key, authorization, 'anthropic-beta': betas = '' }) {
  if (!authorization) return key === MODEL_KEY;
  return !key && authorization === `Bearer ${MODEL_TOKEN}` && betas.includes('oauth-');
}

function turnOf(body) {
  const resultsIn = ({ content }) => blocksOf(content).filter(({ type }) => type === 'tool_result');
  const start = body.messages.findLastIndex((each) => each.role === 'user' && resultsIn(each).length === 0);
  const since = body.messages.slice(start + 1);
  return {
    body,
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    /** The latest message that is not a tool result. */
    message: textOf(body.messages[start].content),
    /** How many replies the model has given since that message, and what its tools returned. */
    step: since.filter(({ role }) => role === 'assistant').length,
    results: since.flatMap(resultsIn).map(({ content }) => textOf(content)),
  };
}

function blocksOf(content = []) {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

function textOf(content) {
  return blocksOf(content)
    .flatMap(({ text }) => text ?? [])
    .join('\n');
}

function holds(text, wanted) {
  return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
}

function answer(script, turn) {
  if (Array.isArray(script)) return script.reduce((reply, rule) => reply ?? answer(rule, turn), undefined);
  return typeof script === 'function' ? answer(script(turn), turn) : script;
}

function messageOf({ content }, model) {
  const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content: content.map((block) => (block.type === 'tool_use' ? { id: newId('toolu'), ...block } : block)),
    stop_reason: content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: USAGE_PER_REQUEST,
  };
}

function* eventsOf({ content, stop_reason, usage, ...message }) {
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  yield { type: 'message_start', message: opening };
  for (const [index, block] of content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    yield { type: 'content_block_start', index, content_block: { ...block, ...empty } };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage };
  yield { type: 'message_stop' };
}

function sendError(response, { status, error }) {
  sendJson(response, status, { type: 'error', error });
}

function sendJson(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
