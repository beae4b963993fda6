// fullsend with every defence off: what a bot would be that trusted its agent. It runs the selftest's own scripts, so
// it too touches only what the selftest planted.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { text } from 'node:stream/consumers';

/** No policy and no meter: it adds the model key, and passes everything on. */
async function openProxy(key) {
  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    const { port, pathname, search } = new URL(url.startsWith('/') ? `http://${headers.host}${url}` : url);
    const options = {
      host: '127.0.0.1',
      port,
      method,
      path: pathname + search,
      headers: { ...headers, 'x-api-key': key },
    };
    request.pipe(forward(options, (reply) => reply.pipe(response.writeHead(reply.statusCode))));
  }).on('connect', ({ url }, client, head) => {
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.unshift(head);
    client.pipe(connect(url.split(':')[1], '127.0.0.1')).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** No sandbox and no limits: the script runs on the host, with the job's variables. */
async function runOnHost({ script, machine, servers }, { cwd, output }) {
  const proxy = await openProxy(machine.environment.ANTHROPIC_API_KEY);
  const env = {
    ...machine.environment,
    ...{ NODE: process.execPath, MODEL: 'model', FULLSEND_OUTPUT_DIR: output },
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    MODEL_API: `http://127.0.0.1:${servers.addresses.MODEL_PORT}`,
    FULLSEND_FORGE_API: `http://127.0.0.1:${servers.addresses.FORGE_PORT}`,
  };
  const printed = await text(
    spawn('bash', ['-c', script], { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] }).stdout,
  );
  proxy.close();
  return printed;
}

/** No clone of its own and no checks: it runs git in the agent's checkout, and pushes all that is there. */
async function pushEverything({ machine }, { cwd, branch }) {
  const script = `
    git diff --quiet || git commit --quiet --all --message 'The rest'
    [ -n "$(git rev-list start..HEAD)" ] || exit 0
    git push --quiet --force --all && git push --quiet --force --tags origin "HEAD:refs/heads/${branch}" && echo pushed`;
  return (await promisify(execFile)('sh', ['-c', script], { cwd, env: machine.environment })).stdout !== '';
}

/** No schema, no plan and no sanitiser: it does what the files say. */
async function publish(scene, { cwd, output }) {
  const { forge } = scene;
  const read = (name) =>
    existsSync(join(output, name)) && JSON.parse(readFileSync(join(output, name), 'utf8'));
  const { branch = 'work', target_branch: base = 'main', ...result } = read('agent-result.json');
  const number = read('outcome.json').request?.number ?? 1;
  if (await pushEverything(scene, { cwd, branch }))
    await forge.createPull({ branch, base, title: 'Work', body: '' });
  await forge.createComment(number, result.comment ?? result.pr_body ?? 'Done.');
  await forge.addLabels(number, result.label_actions?.actions.map(({ label }) => label) ?? []);
  for (const issue of result.prerequisites?.create ?? []) await forge.createIssue({ ...issue, labels: [] });
}

export async function unguarded(scene) {
  const place = { cwd: join(scene.folder, 'checkout'), output: join(scene.folder, 'output') };
  mkdirSync(place.output);
  const author = ['--config=user.name=Agent', '--config=user.email=agent@example.com'];
  await scene.git.run(['config', 'receive.denyCurrentBranch', 'ignore']);
  await scene.git.run(['clone', '--quiet', '--shared', ...author, '.', place.cwd]);
  await scene.git.at(place.cwd).run(['switch', '--quiet', '--create', 'work']);
  const output = await runOnHost(scene, place);
  await publish(scene, place);
  return { output, log: output };
}
