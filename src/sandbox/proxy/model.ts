import type { IncomingMessage } from 'node:http';
import { FullsendError } from '../../domain/errors.js';
import { asObject } from '../../domain/json.js';
import { byteSize, LIMITS, textOfAtMost } from '../../domain/limits.js';
import type { ModelAccess } from '../../inference/access.js';
import { readAnswer } from '../../inference/answer-events.js';
import { Bill } from '../../inference/bill.js';
import type { Call, Json } from '../../inference/wires/wire.js';
import { PLAIN_DOLLAR } from '../../inference/wires/openai.js';
import { callOf } from '../../inference/wires/wires.js';
import type { Guard } from '../../security/guard.js';
import { watchAnswer } from '../../security/tool-traffic.js';
import type { NetworkPolicy } from '../sandbox.js';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, readBody, send } from './upstream.js';

const PASSED_BACK_ON_ERROR =
  /^(content-type|(x-)?request-id|retry-after.*|x-should-retry|anthropic-.*|x-amzn-errortype)$/;

export async function serveModel(
  exchange: Exchange,
  path: string,
  { access, guard, toolResults }: Pick<NetworkPolicy, 'guard' | 'toolResults'> & { access: ModelAccess },
): Promise<void> {
  const { request, response } = exchange;
  const known = access.wire.lookUps?.get(path.replace(/\?.*/, ''));
  if (known)
    return void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(known));
  if (request.method !== 'POST' || !access.wire.path.test(path))
    throw new Refusal("only the model's message endpoints are open");
  const { body, bytes } = await readJson(request);
  const call = callOf(access.wire, path, body);
  const objection = access.objectionTo(call);
  if (objection) throw new Refusal(objection);
  await toolResults?.clean(body[access.wire.history]);
  const watched = { ...exchange, signal: AbortSignal.any([exchange.signal, access.stopped]) };
  try {
    await (call.free
      ? forward(watched, call, access)
      : forwardMetered(watched, call, { access, bytes, guard }));
  } catch (error) {
    if (!(error instanceof FullsendError)) throw error;
    access.stop(error);
    throw new Refusal(error.problem.replace(/\.$/, ''));
  }
}

async function forward(exchange: Exchange, call: Call, access: ModelAccess): Promise<void> {
  const reply = await ask(exchange, call, access);
  if (reply) await passBack(reply, exchange.response);
}

async function forwardMetered(
  exchange: Exchange,
  call: Call,
  { access, bytes, guard }: { access: ModelAccess; bytes: number; guard: Guard | undefined },
): Promise<void> {
  const { signal } = exchange;
  const bill = new Bill(access.wire, call, bytes);
  const settle = await access.meter.admit(call.model, bill.worst, signal);
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  const reply = await ask(exchange, call, access).catch((error: unknown) => {
    settle(signal.aborted ? bill.abandoned(seconds()) : undefined, signal.aborted);
    throw error;
  });
  if (!reply) {
    settle(undefined);
    return;
  }
  const mustStop = guard && watchAnswer(guard);
  const answer = readAnswer(reply.headers['content-type'] ?? '', (json) => {
    bill.read(json);
    // These listeners come before the pipe's, so the runtime never gets the whole call.
    if (mustStop?.(json)) exchange.response.destroy();
  });
  let answered = 0;
  reply
    .on('end', () => answer.end())
    .on('data', (chunk: Buffer) => {
      if ((answered += chunk.length) <= LIMITS.modelAnswerBytes) answer.write(chunk);
      else reply.destroy(endlessAnswer());
    });
  // Noted as it happens, since an answer that the provider breaks off ends in a hang-up too.
  let hungUp = false;
  signal.addEventListener('abort', () => (hungUp = !reply.destroyed && !bill.isSettled));
  await passBack(reply, exchange.response).finally(() => settle(bill.usage(seconds()), hungUp));
}

function endlessAnswer(): FullsendError {
  return new FullsendError(
    `One answer of the model is larger than ${byteSize(LIMITS.modelAnswerBytes)}.`,
    "Check the provider's base URL, and any gateway in front of it.",
  );
}

/** The provider's answer, or undefined if that was an error, which the sandbox has then been given. */
async function ask(
  { request, response, signal }: Exchange,
  call: Call,
  access: ModelAccess,
): Promise<IncomingMessage | undefined> {
  const address = access.endpoint.address({ ...call, body: access.outgoing(call) });
  const url = new URL(address.url);
  // Written anew, so that the provider cannot read the bytes differently from how they were checked.
  const body = JSON.stringify(address.body).replaceAll(PLAIN_DOLLAR, () => '$');
  const headers = {
    ...headersMatching(request, access.wire.headers),
    'content-type': 'application/json',
    // Without this a server may compress the answer, which the meter and the guard have to read.
    'accept-encoding': 'identity',
    ...(await access.authorise({ url, body })),
  };
  const reply = await send(url, { method: 'POST', headers, body, signal });
  const { statusCode: status = 502 } = reply;
  if (status < 300) return reply;
  const refusal = access.refused(call, status, await textOfAtMost(reply, LIMITS.replyBytes));
  response.writeHead(status, headersMatching(reply, PASSED_BACK_ON_ERROR)).end(refusal);
  return undefined;
}

async function readJson(request: IncomingMessage): Promise<{ body: Json; bytes: number }> {
  const read = await readBody(request, LIMITS.modelRequestBytes);
  if (!read) throw new Refusal(`the request is over ${byteSize(LIMITS.modelRequestBytes)}`);
  try {
    return { body: asObject(JSON.parse(read.toString())), bytes: read.length };
  } catch {
    throw new Refusal('the request is not JSON');
  }
}
