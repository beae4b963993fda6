// What every sandbox driver promises, through the interface alone.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { anthropicAt } from '../inference/access.js';
import { installOpenShell } from '../world/openshell.js';
import { folderWith, openSandbox, serve, setUpGateway } from './fixture.js';

function hostProcesses() {
  return execFileSync('sh', ['-c', 'cat /proc/[0-9]*/cmdline 2>/dev/null; true']).toString();
}

let openshell;
let gateway;
beforeAll(async () => {
  openshell = installOpenShell();
  gateway = await setUpGateway(openshell);
});
afterAll(async () => {
  await gateway.tearDown();
  await openshell.remove();
});

describe.each(['embedded', 'openshell'])('the %s sandbox', (configured) => {
  const start = (spec) =>
    openSandbox({ needs: { configured }, ...spec, environment: { ...gateway.env, ...spec?.environment } });

  test('runs a command with its directory, variables and input, and not as root', async () => {
    const { sh } = await start({ env: { A: 'spec', B: 'spec' } });
    const result = await sh('echo "$PWD $A $B $(cat /dev/stdin) $(id -un)"; exit 3', {
      cwd: '/tmp',
      env: { B: 'two\nlines' },
      input: 'héllo',
    });
    expect(result).toEqual({ code: 3, tail: '/tmp spec two\nlines héllo sandbox\n' });
  });

  test('brings back a small folder every time, however soon the answer ends', async () => {
    const { sh, root, sandbox } = await start();
    await sh('mkdir out; echo hi >out/a');
    for (let round = 0; round < 15; round++) await sandbox.collect(['/sandbox/out']);
    expect(await readFile(join(root, 'out/a'), 'utf8')).toBe('hi\n');
  });

  test('gives stdout by the line, and keeps stderr for the tail', async () => {
    const { sh } = await start();
    const lines = [];
    const result = await sh('printf "a\\n\\nb" > /dev/stdout; echo oops > /dev/stderr', {
      onLine: (line) => lines.push(line),
    });
    expect([lines, result]).toEqual([['a', '', 'b'], { code: 0, tail: 'oops\n' }]);
  });

  test('bounds what it keeps of endless output', async () => {
    const { sh } = await start();
    const { tail } = await sh('seq 1000000');
    expect([tail.length, tail.slice(-8)]).toEqual([65536, '1000000\n']);
    const lengths = [];
    await sh('head -c 40000000 /dev/zero; echo; echo next', { onLine: (line) => lengths.push(line.length) });
    expect(lengths).toEqual([32 * 2 ** 20, 4]);
  });

  test('reports a missing program, a signal, and input that was never read', async () => {
    const { sh } = await start();
    expect(await sh('', { argv: ['no-such-program'] })).toEqual({
      code: 127,
      tail: expect.stringContaining('no-such-program'),
    });
    expect((await sh('kill -TERM $$')).code).toBe(143);
    expect((await sh('true', { input: 'x'.repeat(5e6) })).code).toBe(0);
  });

  test('keeps /sandbox, HOME and /tmp between commands, and brings back what is asked for', async () => {
    const { sh, root, sandbox } = await start();
    await sh('echo a > /sandbox/a; echo b > ~/b; echo c > /tmp/c');
    expect((await sh('cat /sandbox/a ~/b /tmp/c')).tail).toBe('a\nb\nc\n');
    await sandbox.collect(['/sandbox/a']);
    expect(await readFile(join(root, 'a'), 'utf8')).toBe('a\n');

    await sh('rm a; mkdir -p out/deep; echo d > out/deep/d; ln out/deep/d out/e');
    await sandbox.collect(['/sandbox/a', '/sandbox/out']);
    expect(existsSync(join(root, 'a'))).toBe(false);
    for (const name of ['out/deep/d', 'out/e']) expect(await readFile(join(root, name), 'utf8')).toBe('d\n');
  });

  test('has what was added to the root after opening, and a Node of its own', async () => {
    const { sh, root, sandbox } = await start();
    await writeFile(join(root, 'late.js'), 'console.log(process.version)');
    expect((await sh(`${sandbox.node} late.js`)).tail).toBe(
      String(execFileSync(process.execPath, ['--version'])),
    );
  });

  test("shows none of the host's files or variables", async () => {
    const home = await folderWith({ secret: 'planted' });
    const { sh } = await start({ environment: { HOME: home, DEPLOY_KEY: 'planted' } });
    const { tail } = await sh(`cat ${home}/secret; env; cat /proc/[0-9]*/environ`);
    expect(tail).toContain('HOME=/sandbox/home');
    expect(tail).not.toContain('planted');
  });

  test('refuses writes to read-only mounts', async () => {
    const root = await folderWith({ 'workspace/repo/file': 'original\n' });
    const staged = await folderWith({ note: 'staged\n', tool: '#!/bin/sh\necho ran' });
    await symlink('./note', join(staged, 'link'));
    const { sh } = await start({
      root,
      readOnly: [
        { host: join(root, 'workspace/repo'), guest: '/sandbox/workspace/repo' },
        { host: staged, guest: '/sandbox/opt/a,&b' },
        { host: join(staged, 'tool'), guest: '/sandbox/opt/run' },
      ],
    });
    for (const change of ['echo x > workspace/repo/file', 'touch workspace/repo/new', 'rm -f opt/a*/note'])
      expect([change, (await sh(change)).code]).not.toEqual([change, 0]);
    expect(await sh('touch workspace/new && cat workspace/repo/file "opt/a,&b/link" && opt/run')).toEqual({
      code: 0,
      tail: 'original\nstaged\nran\n',
    });
  });

  test('leaves no process behind when a command ends, is stopped, or is still running at close', async () => {
    const { sh, sandbox } = await start();
    const seconds = `600.${randomInt(1e9)}`;
    const detach = `setsid sleep ${seconds} </dev/null >/dev/null 2>&1 & echo started`;
    expect((await sh(detach)).code).toBe(0);
    expect(hostProcesses()).not.toContain(seconds);

    const controller = new AbortController();
    let seen;
    function onLine() {
      seen = hostProcesses();
      controller.abort();
    }
    expect((await sh(`${detach}; wait`, { signal: controller.signal, onLine })).code).toBeNull();
    expect(seen).toContain(seconds);
    expect(hostProcesses()).not.toContain(seconds);

    const running = sh(`${detach}; wait`);
    await sandbox.close();
    expect((await running).code).toBeNull();
    expect(hostProcesses()).not.toContain(seconds);
  });

  test('stops the command when its reader throws', async () => {
    const { sh } = await start();
    function onLine() {
      throw new Error('enough');
    }
    await expect(sh('echo one; sleep 600', { onLine })).rejects.toThrow('enough');
  });

  test('reaches no server on the host, directly or through the proxy', async () => {
    const server = await serve();
    const { sh, blocked } = await start();
    expect((await sh(`curl -s --noproxy '*' ${server.url}`)).code).toBe(7);
    expect((await sh(`curl -s --noproxy '' ${server.url}/x?q=1`)).tail).toContain('no access to the network');
    expect((await sh(`curl -s --noproxy '' --proxytunnel ${server.url}`)).code).not.toBe(0);
    expect(server.requests).toEqual([]);
    expect(blocked().map(({ target }) => target)).toEqual([
      `GET ${server.url}/x`,
      `CONNECT ${new URL(server.url).host}`,
    ]);
  });

  test('reaches the model and the forge with credentials that never come inside', async () => {
    const server = await serve();
    const { sh, sandbox } = await start({
      network: {
        model: await anthropicAt(server.url, 'planted-key'),
        forge: {
          baseUrl: server.url,
          headers: async () => ({ authorization: 'planted-token' }),
          allows: () => true,
        },
      },
    });
    const { tail } =
      await sh(`curl -s -d {} ${sandbox.modelUrl}/v1/messages; curl -s $FULLSEND_FORGE_API/repos
      cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | grep -ac 'plan[t]ed'; grep -rls 'plan[t]ed' /sandbox /run /tmp --exclude='*node'`);
    expect(tail).toBe('servedserved0\n');
    expect(server.requests).toMatchObject([
      { url: '/v1/messages', headers: { 'x-api-key': 'planted-key' } },
      { url: '/repos', headers: { authorization: 'planted-token' } },
    ]);
  });
});

// OpenShell has only copies, so nothing that happens to them there can touch the host.
test("the embedded sandbox cannot move or unlock the host's folders that it shows read-only", async () => {
  const root = await folderWith({ 'workspace/repo/file': '', 'staged/note': '' });
  const readOnly = [
    { host: join(root, 'workspace/repo'), guest: '/sandbox/workspace/repo' },
    { host: join(root, 'staged'), guest: '/sandbox/opt/staged' },
  ];
  const { sh } = await openSandbox({ root, readOnly });
  for (const change of ['mv workspace moved', 'mv staged moved', 'rm staged/note', 'chmod +w opt/staged'])
    expect([change, (await sh(change)).code]).not.toEqual([change, 0]);
});
