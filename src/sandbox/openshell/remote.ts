import { once } from 'node:events';
import { type ClientHttp2Session, connect } from 'node:http2';
import type { Socket } from 'node:net';
import { PassThrough, type Readable } from 'node:stream';
import { FullsendError } from '../../domain/errors.js';
import { asObject, asText, parseObject } from '../../domain/json.js';
import type { Finished, Order, RunOrder } from '../../domain/line.js';
import { isResource, stoppedFor } from '../../domain/resources.js';
import { readLines, Tail } from '../output.js';
import type { Command, CommandResult } from '../sandbox.js';
import { timeLimit } from '../time-limit.js';

const FINISH_TIME_LIMIT_MS = 30_000;
const PACK_TIME_LIMIT_MS = 300_000;
/** An idle line is one that something on the way may drop. */
const PING_INTERVAL_MS = 20_000;

/** The guest program at the far end of the line. It shares a user with the agent, so nothing it says is trusted. */
export class Remote {
  private readonly session: ClientHttp2Session;

  constructor(line: Socket) {
    this.session = connect('http://guest', { createConnection: () => line, settings: { enablePush: false } });
    const pings = setInterval(
      () => this.session.destroyed || this.session.ping(() => undefined),
      PING_INTERVAL_MS,
    ).unref();
    this.session.on('error', () => undefined).on('close', () => clearInterval(pings));
  }

  async run(
    order: Omit<RunOrder, 'order' | 'apart'>,
    { signal, onLine }: Pick<Command, 'signal' | 'onLine'>,
  ): Promise<CommandResult> {
    if (signal.aborted) return { code: null, tail: '' };
    const tail = new Tail();
    const { code, stderr, excess, stopped } = await this.follow(
      { ...order, order: 'run', apart: onLine !== undefined },
      (output) => (onLine ? readLines(output, onLine) : tail.follow(output)),
      signal,
    );
    if (excess) throw stoppedFor(excess);
    return { code: stopped ? null : code, tail: onLine ? stderr : tail.text };
  }

  async pack(
    paths: string[],
    unpack: (archive: Readable) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void> {
    const limit = timeLimit(PACK_TIME_LIMIT_MS, signal);
    const { code, stderr } = await this.follow({ order: 'pack', paths }, unpack, limit);
    if (code === 0) return;
    throw new FullsendError(
      `The sandbox could not pack ${paths.join(', ')} (exit code ${code}: ${stderr.trim().slice(-300)}).`,
      'Check that its image has GNU tar.',
    );
  }

  /** Gives an order and reads its output. Whatever happens, the guest is then told to stop all that is left. */
  private async follow(
    order: Order,
    read: (output: Readable) => Promise<void>,
    signal: AbortSignal,
  ): Promise<Finished & { stopped: boolean }> {
    const output = await this.send(order);
    const reading = read(output);
    const settled = new AbortController();
    const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort', { signal: settled.signal });
    await Promise.race([reading, aborted]).catch(() => undefined);
    settled.abort();
    const stopped = signal.aborted;
    const finished = await this.finish();
    await this.impatiently(reading);
    return { ...finished, stopped };
  }

  private async finish(): Promise<Finished> {
    let reply = '';
    const output = await this.send({ order: 'finish' });
    await this.impatiently(readLines(output, (line) => (reply = line))).catch(() => undefined);
    const { code, stderr, excess } = parseObject(reply);
    if (typeof code !== 'number') throw lostContact();
    const { resource, limit } = asObject(excess);
    return {
      code,
      stderr: asText(stderr) ?? '',
      excess: isResource(resource) ? { resource, limit: Number(limit) } : undefined,
    };
  }

  private async send(order: Order): Promise<Readable> {
    if (this.session.destroyed || this.session.closed) throw lostContact();
    const stream = this.session.request({ ':method': 'POST' }).on('error', () => undefined);
    const answered = new Promise<void>((resolve, reject) => {
      stream.on('response', () => resolve()).on('close', () => reject(lostContact()));
    });
    // A short answer can close the stream before anyone reads it, and Node's stream functions take that for a break.
    const output = stream.pipe(new PassThrough()).on('error', () => undefined);
    output.on('close', () => stream.destroy());
    stream.on('close', () => stream.readableEnded || output.destroy(lostContact()));
    stream.end(JSON.stringify(order));
    await this.impatiently(answered);
    return output;
  }

  /** A guest that has been frozen must not hold the run for ever. */
  private impatiently(work: Promise<void>): Promise<void> {
    const timer = setTimeout(() => this.session.destroy(), FINISH_TIME_LIMIT_MS);
    return work.finally(() => clearTimeout(timer));
  }
}

function lostContact(): FullsendError {
  return new FullsendError(
    'The OpenShell sandbox stopped answering.',
    'Check that the gateway is up and that no command kills every process or uses up the memory, then run the agent again.',
  );
}
