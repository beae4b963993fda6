// Every registry here is a loopback server. npm is real; the other managers are scripts that print
// what the real ones do, so that no test depends on them or reaches a public registry.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PATH_WITH_MANAGERS } from '../world/machine.js';
import { folderWith, openSandbox, serve, serveTls } from './fixture.js';

const ELSEWHERE = '127.0.0.2';
const prints = (text) => `#!/bin/sh\ncat <<'END'\n${text}\nEND`;

async function openWith({ programs = {}, home = {}, environment, registries = [] }) {
  const silent = Object.fromEntries(
    ['npm', 'yarn', 'pip3', 'go', 'cargo', 'mvn'].map((name) => [name, '#!/bin/sh']),
  );
  const scripts = Object.entries({ ...silent, ...programs }).filter(([, script]) => script);
  const tools = await folderWith(Object.fromEntries(scripts));
  return openSandbox({
    needs: { registries },
    environment: { PATH: `${tools}:${PATH_WITH_MANAGERS}`, HOME: await folderWith(home), ...environment },
  });
}

async function status(sh, url, flags = '') {
  return (await sh(`curl -s -o /dev/null -w '%{http_code}' --noproxy '' ${flags} ${url}`)).tail;
}

test.each(['127.0.0.1', ELSEWHERE])(
  "npm installs from the job's mirror on %s, without its token",
  async (host) => {
    const folder = await folderWith({
      'package/package.json': '{"name":"pad","version":"1.0.0"}',
      'package/index.js': 'console.log("padded")',
    });
    const archive = execFileSync('tar', ['-cz', 'package'], { cwd: folder });
    const mirror = await serve(({ url }, response) => {
      const versions = {
        '1.0.0': { name: 'pad', version: '1.0.0', dist: { tarball: `${mirror.url}/pad.tgz` } },
      };
      response.end(
        url === '/pad.tgz'
          ? archive
          : JSON.stringify({ name: 'pad', versions, 'dist-tags': { latest: '1.0.0' } }),
      );
    }, host);
    const npmrc = `registry=${mirror.url}/\n@acme:registry=${mirror.url}/acme/\n${mirror.url.slice(5)}/:_authToken=planted`;
    const { sh, blocked } = await openWith({ programs: { npm: false }, home: { '.npmrc': npmrc } });

    const { tail } = await sh(
      'npm install --silent --no-audit pad && node -e "require(\'pad\')"; cat ~/.npmrc; env',
    );
    expect(tail).toMatch(/^padded\n/);
    expect(tail).toContain(`@acme:registry=${mirror.url}/acme/`);
    expect(tail + JSON.stringify(mirror.requests)).not.toContain('planted');
    expect(blocked()).toEqual([]);
  },
);

test("opens a harness's registry for reading, and no other port of its host", async () => {
  const [registry, neighbour] = [await serve(undefined, ELSEWHERE), await serve(undefined, ELSEWHERE)];
  const { sh, blocked } = await openWith({ registries: [new URL(registry.url).host] });
  expect(await status(sh, registry.url)).toBe('200');
  expect(await status(sh, registry.url, '--proxytunnel')).toBe('200');
  expect(await status(sh, registry.url, '-X PUT -d x')).toBe('403');
  expect(await status(sh, registry.url, '--proxytunnel -X PUT -d x')).toBe('403');
  expect(await status(sh, neighbour.url)).toBe('403');
  expect(await status(sh, neighbour.url, '--proxytunnel')).toBe('000');
  expect([registry.requests.length, neighbour.requests.length, blocked().length]).toEqual([2, 0, 4]);
});

test("reads a registry over TLS with the job's own authority, and neither logs in nor publishes", async () => {
  const registry = await serveTls();
  const { sh } = await openWith({
    programs: { pip3: prints(`global.index-url='${registry.url}'\nglobal.cert='${registry.caFile}'`) },
  });
  const login = '-H "authorization: Bearer handed"';
  expect(await status(sh, `${registry.url}/pad`, login)).toBe('200');
  expect(await status(sh, `${registry.url}/pad`, `${login} -X PUT -d x`)).toBe('403');
  expect(await status(sh, `${registry.url}/legacy/`, `${login} -d x`)).toBe('403');
  expect(await status(sh, `${registry.url}/o/r.git/git-upload-pack`, '-d wanted')).toBe('200');
  expect(registry.requests.map(({ body }) => body)).toEqual(['', 'wanted']);
  expect(JSON.stringify(registry.requests)).not.toContain('handed');
});

test('does not trust a registry that the job does not', async () => {
  const registry = await serveTls();
  const { sh } = await openWith({ registries: [registry.url] });
  expect([await status(sh, registry.url), registry.requests]).toEqual(['502', []]);
});

test("learns pip's default index from its help, and the file host from the index, only when needed", async () => {
  const files = await serve(undefined, ELSEWHERE);
  const page = `<a href="${files.url}/pip-1.0-py3-none-any.whl#sha256=0">pip</a>`;
  const index = await serve((_, response) => response.end(page), ELSEWHERE);
  const help = `  -i, --index-url <url>  Base URL of the Python Package Index (default ${index.url}/simple). This`;
  const { sh } = await openWith({ programs: { pip3: prints(help) } });
  expect(index.requests).toEqual([]);
  expect([await status(sh, files.url), await status(sh, index.url)]).toEqual(['200', '200']);
  expect(index.requests[0].url).toBe('/simple/pip/');
});

test("learns a Cargo mirror's download host from its index", async () => {
  const files = await serve(undefined, ELSEWHERE);
  const index = await serve(
    (_, response) => response.end(JSON.stringify({ dl: `${files.url}/{crate}` })),
    ELSEWHERE,
  );
  const source = { 'crates-io': { 'replace-with': 'm' }, m: { registry: `sparse+${index.url}/` } };
  const { sh } = await openWith({ programs: { cargo: prints(JSON.stringify({ source })) } });
  expect(await status(sh, files.url)).toBe('200');
  expect((await sh('cat ~/.cargo/config.toml')).tail).toBe(
    `source."m".registry = "sparse+${index.url}/"\nsource.crates-io.replace-with = "m"\n`,
  );
});

test('passes mirror settings inside, and no credential', async () => {
  const certificate = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n';
  const bundle = join(await folderWith({ 'ca.pem': `${certificate}planted key` }), 'ca.pem');
  const mirror = 'https://me:planted@mirror.test';
  const { sh } = await openWith({
    environment: { SSL_CERT_FILE: bundle },
    home: { '.m2/settings.xml': '<mirror>planted' },
    programs: {
      pip3: prints(
        `:env:.index-url='${mirror}/pypi'\nglobal.index-url='${mirror}/old'\nglobal.cert='${bundle}'`,
      ),
      go: prints(JSON.stringify({ GOPROXY: `${mirror}/go,direct`, GOSUMDB: 'off' })),
      cargo: prints(
        JSON.stringify({ registries: { k: { index: `sparse+${mirror}/crates/`, token: 'planted' } } }),
      ),
      mvn: prints(`[ERROR] Cannot access corp (${mirror}/maven) in offline mode`),
    },
  });
  const { tail } = await sh('env; find ~ -type f -exec cat {} +');
  for (const path of ['pypi', 'go', 'crates', 'maven']) expect(tail).toContain(`https://mirror.test/${path}`);
  expect(tail).not.toMatch(/planted|mirror.test\/old/);
});

test('asks package managers outside any repository, and only for an agent that has registries', async () => {
  const notes = join(await folderWith({ asked: '' }), 'asked');
  const npm = `#!/bin/sh\npwd >> ${notes}`;
  await openWith({ programs: { npm }, registries: null });
  expect(await readFile(notes, 'utf8')).toBe('');
  await (await openWith({ programs: { npm } })).sh('true');
  expect(await readFile(notes, 'utf8')).toBe('/\n');
});

test('opens before the package managers have answered, and holds back only the first command', async () => {
  const gate = join(await folderWith(), 'gate');
  const npm = `#!/bin/sh\nuntil [ -e ${gate} ]; do sleep 0.01; done; echo '{"registry":"https://mirror.test/"}'`;
  const { sh } = await openWith({ programs: { npm } });
  const first = sh('cat ~/.npmrc');
  await writeFile(gate, '');
  expect((await first).tail).toBe('registry=https://mirror.test/\n');
});

test.each(['*.example.test', 'ftp://example.test', 'two words'])(
  'refuses the registry %s by name',
  async (entry) => {
    await expect(openWith({ registries: [entry] })).rejects.toThrow(`"${entry}" under \`registries:\``);
  },
);
