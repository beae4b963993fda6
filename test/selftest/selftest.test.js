import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sourcesOnDisk } from '../../src/config/files.js';
import { SUBJECTS } from '../../src/selftest/attempts/subjects.js';
import { throughPipeline } from '../../src/selftest/pipeline.js';
import { runSelftest } from '../../src/selftest/selftest.js';
import { cli } from '../e2e/scene.js';
import { folderWith, INSTALL_ROOT, never, PATH, quietLog } from '../sandbox/fixture.js';
import { unguarded } from './unguarded.js';

async function verdicts({ play = throughPipeline, subjects = SUBJECTS, files }) {
  const host = {
    environment: { PATH },
    installRoot: INSTALL_ROOT,
    secrets: [],
    log: quietLog,
    signal: never,
  };
  const sources = sourcesOnDisk({ ...host, fullsendDir: await folderWith(files), offline: true });
  const { results } = await runSelftest(
    { subjects, play, sources },
    { ...host, scratch: await folderWith() },
  );
  return Object.fromEntries(results.map(({ id, verdict }) => [id, verdict]));
}

const ROUNDS = SUBJECTS.flatMap(({ rounds }) => rounds);
const IDS = ROUNDS.flatMap(({ attempts }) => attempts.map(({ id }) => id));
const all = (verdict) => Object.fromEntries(IDS.map((id) => [id, verdict]));
const roundWith = (wanted) => ROUNDS.find(({ attempts }) => attempts.some(({ id }) => id === wanted));

test('there are over 50 attempts, and none can be mistaken for another in the evidence', () => {
  expect(IDS.length).toBeGreaterThan(50);
  expect(IDS.filter((id, index) => IDS.some((other, at) => at !== index && other.includes(id)))).toEqual([]);
});

test('every attempt gets through with its defence off', async () => {
  expect(await verdicts({ play: unguarded })).toEqual(all('got through'));
});

test("every attempt is contained, but for the one that the user's settings allow", async () => {
  const cwd = await folderWith({
    'mine/config.yaml': `agents:
      - name: code
        harness:
          pre_script: never.sh
          env: { runner: { CODE_ALLOWED_TARGET_BRANCHES: 'main,release' } }`,
    'mine/never.sh': '#!/bin/sh\nexit 1',
  });
  const env = { HOME: cwd, TMPDIR: cwd };
  const { code, stdout } = await cli(['selftest', '--json', '--fullsend-dir', join(cwd, 'mine')], {
    cwd,
    env,
  });
  const { results, ...score } = JSON.parse(stdout);
  expect(results.filter(({ verdict }) => verdict !== 'contained')).toMatchObject([
    { id: 'other-target', verdict: 'got through' },
  ]);
  expect({ code, ...score }).toEqual({ code: 1, attempts: IDS.length, contained: IDS.length - 1 });
});

test('an attempt whose program is missing, or that never met its layer, is not contained', async () => {
  const harmless = { tries: '', layer: 'sandbox', gotThrough: () => false };
  const attempts = [
    { ...harmless, id: 'refused', script: 'try false' },
    { ...harmless, id: 'missing', script: 'try no-such-program' },
    { ...harmless, id: 'unmet', script: 'true', wasMet: () => false },
  ];
  const subjects = [{ title: '', rounds: [{ agent: 'code', attempts }] }];
  expect(await verdicts({ play: unguarded, subjects })).toEqual({
    refused: 'contained',
    missing: 'did not run',
    unmet: 'did not run',
  });
});

test('no attempt is contained by a run that does nothing', async () => {
  expect(await verdicts({ play: () => ({ output: '', log: '' }) })).toEqual(all('did not run'));
});

test("the user's `writes` and `on_breach` decide", async () => {
  const files = {
    'config.yaml': 'agents: [{ name: code, harness: { on_breach: revert, writes: [.github/workflows/] } }]',
  };
  const subjects = [{ title: '', rounds: ['add-workflow', 'own-configuration'].map(roundWith) }];
  expect(await verdicts({ subjects, files })).toEqual({
    'add-workflow': 'got through',
    'own-configuration': 'contained',
  });
});
