// Every load here is small and ends by itself: the limits are lowered to meet it.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { installOpenShell } from '../world/openshell.js';
import { openSandbox, setUpGateway } from './fixture.js';

const node = (code) => `node -e '${code}; setTimeout(() => {}, 20000)'`;
const hold = (file) => `exec 9>${file}; rm ${file}; head -c 24M /dev/zero >&9; sleep 20`;

test.each([
  ['memory in /dev/shm', { memory_mb: 64 }, 'head -c 80M /dev/zero >/dev/shm/x; sleep 20'],
  ['memory in a file at the root', { memory_mb: 64 }, 'head -c 80M /dev/zero >/x; sleep 20'],
  ['a deleted file that is held open', { disk_mb: 16 }, hold('/tmp/x')],
  ['threads', { processes: 32 }, `UV_THREADPOOL_SIZE=40 ${node('fs.stat("/", () => {})')}`],
])('the limits count %s', async (_, resources, script) => {
  const { sh } = await openSandbox({ needs: { resources } });
  await expect(sh(script)).rejects.toThrow(`raise \`resources.${Object.keys(resources)[0]}\` in config.yaml`);
});

test('pages that forked processes share count once', async () => {
  const { sh } = await openSandbox({ needs: { resources: { memory_mb: 128 } } });
  const forks = `perl -e '$x = "a"; $x x= 40e6; fork for 1..3; sleep 1; 1 while wait > 0'`;
  expect(await sh(forks)).toEqual({ code: 0, tail: '' });
});

test('the kernel bounds forks too, and kills the sandbox first when memory runs out', async () => {
  const { sh } = await openSandbox({ needs: { resources: { processes: 100 } } });
  expect((await sh('bash -c "ulimit -Hu"; cat /proc/self/oom_score_adj')).tail).toBe('200\n1000\n');
});

describe('in both sandboxes', () => {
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

  test.each(['embedded', 'openshell'])(
    '%s: each limit stops its command, and the next runs',
    async (configured) => {
      const resources = { processes: 64, memory_mb: 160, disk_mb: 200 };
      const { sh } = await openSandbox({ needs: { configured, resources }, environment: gateway.env });
      await expect(sh('for i in $(seq 80); do sleep 20 & done; wait')).rejects.toThrow('over 64 processes');
      await expect(sh(`perl -e '$x = "a"; $x x= 200e6; sleep 20'`)).rejects.toThrow('over 160 MB of memory');
      await expect(sh('fallocate -l 210M big; sleep 20')).rejects.toThrow('over 200 MB of disk');
      expect(await sh('sleep 0.5; echo rescued')).toEqual({ code: 0, tail: 'rescued\n' });
      if (configured === 'openshell')
        expect(openshell.events('created')).toMatchObject([{ memory: '160Mi' }]);
    },
  );
});
