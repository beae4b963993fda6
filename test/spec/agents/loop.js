// The demo's repository in process: LocalForge, with the real sandbox, git, checks, scheduler and plans.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { commitAll, openSample } from '../../../src/demo/sample.js';
import { activity, happen } from '../../../src/demo/scene.js';
import { SpecStage } from '../../../src/demo/spec-stage.js';
import { specStateOf } from '../../../src/spec/markers/assignment.js';
import { writeFiles } from '../../config/upstream.js';
import { PROJECT } from '../../e2e/scene.js';
import { PATH } from '../../world/machine.js';

export const OLD = 'REQ-HEALTH-10577';
export const NEW = 'REQ-HEALTH-48213';
const SAMPLE = join(PROJECT, 'builtin/demo/spec');

const silent = { info() {}, warn() {}, error() {} };

/** Each of `agents` replaces that agent's script. Unless `specified` is false, the new requirement is merged. */
export function loops() {
  const folders = [];
  afterEach(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return async ({ agents = {}, files = {}, specified = true } = {}) => {
    const scratch = mkdtempSync(join(tmpdir(), 'spec-loop-'));
    folders.push(scratch);
    const environment = { HOME: scratch, PATH };
    const { signal } = new AbortController();
    const host = { scratch, environment, signal, installRoot: PROJECT, secrets: [], log: silent };
    const { forge, git } = await openSample(host, { folder: 'demo/spec', name: 'health' });
    async function commit(changes) {
      writeFiles(git.directory, changes);
      await commitAll(git, 'Change main');
    }
    if (specified) cpSync(join(SAMPLE, 'change'), git.directory, { recursive: true });
    const scripts = Object.entries(agents).map(([name, script]) => [`.fullsend/dummy/${name}.sh`, script]);
    await commit({ 'README.md': '', ...Object.fromEntries(scripts), ...files });

    const told = [];
    const tell = (line) => told.push(line);
    const scene = { forge, git, host, narrator: { heading: tell, say: tell, onEvent() {} } };
    return {
      ...{ forge, git, commit, scene, told },
      stage: await SpecStage.open(scene),
      open: async (number) => happen(await activity(forge, number, 'opened'), scene),
      runs: () => told.flatMap((line) => /^([\w-]+) on #\d+$/.exec(line)?.[1] ?? []),
      async look(number) {
        const thread = await forge.thread(number);
        return {
          ...thread,
          spec: specStateOf(thread),
          said: thread.comments.map(({ body }) => body).join('\n'),
        };
      },
    };
  };
}
