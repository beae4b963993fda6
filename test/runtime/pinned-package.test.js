import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cacheFolder } from '../../src/domain/cache-folder.js';
import { installPinned } from '../../src/runtime/pinned-package.js';
import { folderWith, quietLog, serve } from '../sandbox/fixture.js';
import { PATH_WITH_MANAGERS } from '../world/machine.js';

async function registryWithTool() {
  const manifest = { name: '@acme/tool', version: '1.0.0' };
  const source = await folderWith({
    'package/package.json': JSON.stringify(manifest),
    'package/tool': 'the tool',
  });
  const archive = execFileSync('tar', ['-cz', 'package'], { cwd: source });
  const registry = await serve(({ url }, response) => {
    const versions = { '1.0.0': { ...manifest, dist: { tarball: `${registry.url}/tool.tgz` } } };
    response.end(url === '/tool.tgz' ? archive : JSON.stringify({ name: manifest.name, versions }));
  });
  const cache = await folderWith();
  const environment = {
    PATH: PATH_WITH_MANAGERS,
    HOME: await folderWith(),
    npm_config_registry: registry.url,
    FULLSEND_CACHE_DIR: cache,
  };
  const integrity = `sha512-${createHash('sha512').update(archive).digest('base64')}`;
  const install = (changes) =>
    installPinned({ ...manifest, integrity, ...changes }, { environment, log: quietLog });
  return { install, cache, requests: registry.requests };
}

test('two installers at once leave one whole copy, which the next run reuses', async () => {
  const { install, cache, requests } = await registryWithTool();
  const [one, other] = await Promise.all([install(), install()]);
  expect([other, await readFile(join(one, 'tool'), 'utf8')]).toEqual([one, 'the tool']);
  expect(await readdir(cache)).toEqual(['acme-tool-1.0.0']);
  requests.length = 0;
  expect([await install(), requests]).toEqual([one, []]);
});

test.each([
  [{ integrity: 'sha512-other' }, 'does not match the checksum'],
  [{ version: '2.0.0' }, 'Could not install @acme/tool@2.0.0'],
])('keeps nothing of %j', async (changes, message) => {
  const { install, cache } = await registryWithTool();
  await expect(install(changes)).rejects.toThrow(message);
  expect(await readdir(cache)).toEqual([]);
});

test.each([
  [{ FULLSEND_CACHE_DIR: '/mine', RUNNER_TOOL_CACHE: '/tools' }, '/mine'],
  [{ RUNNER_TOOL_CACHE: '/tools', XDG_CACHE_HOME: '/xdg' }, '/tools/fullsend'],
  [{ XDG_CACHE_HOME: '/xdg', HOME: '/home/me' }, '/xdg/fullsend'],
  [{ RUNNER_TOOL_CACHE: '', HOME: '/home/me' }, '/home/me/.cache/fullsend'],
])('with %j the cache is %s', (environment, folder) => {
  expect(cacheFolder(environment)).toBe(folder);
});
