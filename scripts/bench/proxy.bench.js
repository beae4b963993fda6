import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ISSUE, openScene } from '../../test/e2e/scene.js';
import { shell, steps } from '../../test/world/model.js';

const PROBE = join(import.meta.dirname, 'proxy-probe.js');
const SLOW_MS = 1000;
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;

/** Answers the probe itself, and hands the agent's own requests to the scripted model. */
function serve(request, response, model) {
  const { url, method, headers } = request;
  if (!headers['x-app']?.startsWith('probe')) {
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    return request.pipe(forward(model.url + url, { method, headers }, relay));
  }
  request.resume().on('end', () => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(event({ type: 'message_start', message: { usage: { input_tokens: 1 } } }));
    const finish = () => response.end(event({ type: 'message_delta', usage: { output_tokens: 1 } }));
    setTimeout(finish, headers['x-app'] === 'probe-slowly' ? SLOW_MS : 0);
  });
}

/** The same probe twice: from an agent's shell, through the sandbox's relay and the proxy, and straight from the host. */
export async function* measure() {
  const { repo, model, actions, close } = await openScene({
    script: steps(shell('node probe.mjs; sh -e .fullsend/dummy/triage.sh')),
    config: { roles: ['triage'] },
    files: { 'probe.mjs': readFileSync(PROBE, 'utf8') },
  });
  const server = createServer((request, response) => serve(request, response, model));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  repo.openIssue(ISSUE);
  await actions.drain({ secrets: env });
  const proxied = JSON.parse(model.requests[1].results[0]);
  const direct = JSON.parse((await promisify(execFile)(process.execPath, [PROBE], { env })).stdout);

  for (const size of [20, 200]) {
    const label = `What the proxy adds to a model request of ${size} KB`;
    yield { label, value: proxied[size] - direct[size], most: 5, unit: 'ms' };
  }
  yield {
    label: `First byte of an answer that streams for ${SLOW_MS} ms`,
    value: proxied.slow,
    most: 50,
    unit: 'ms',
  };
  server.close();
  await close();
}
