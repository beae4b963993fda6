import { FullsendError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import type { HostService } from '../sandbox.js';
import { Refusal } from './refusal.js';
import type { Exchange } from './upstream.js';

/** Answers in plain text, which the helper commands print as it is. */
export async function serveService({ request, response }: Exchange, service: HostService): Promise<void> {
  if (!(Number(request.headers['content-length']) <= LIMITS.serviceRequestBytes))
    throw new Refusal(`the body must have a stated length of at most ${LIMITS.serviceRequestBytes} bytes`);
  const body = Buffer.concat((await request.toArray()) as Buffer[]);
  const [status, text] = await service(body).then(
    (answer) => [200, answer] as const,
    (error: unknown) => {
      if (error instanceof FullsendError) return [422, error.message] as const;
      throw error;
    },
  );
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}
