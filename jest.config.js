import { availableParallelism } from 'node:os';

/** What needs pi, Codex or OpenCode, a download of 640 MB, and the sample of the fault matrix. */
const LONG = [
  'runtime/conformance',
  'runtime/extras',
  'e2e/runtimes',
  'e2e/budget',
  'trace/run',
  'faults/matrix',
].map((name) => `**/test/${name}.test.js`);
const ALL = ['**/*.test.js'];
const PARTS = { all: ALL, long: LONG, usual: [...ALL, ...LONG.map((glob) => `!${glob}`)] };

export default {
  roots: ['test'],
  testMatch: PARTS[process.env.TEST_PART ?? 'all'],
  globalSetup: './test/suite/temporary-folder.js',
  testSequencer: './test/suite/sequencer.js',
  testEnvironment: './test/suite/environment.js',
  testEnvironmentOptions: { globalsCleanup: 'off' },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 300_000,
  // One more than there are cores, since tests also wait: for pauses between retries, and for programs to end.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps the modules of every file that it has run, and the larger it is the longer it takes to fork.
  workerIdleMemoryLimit: '800MB',
};
