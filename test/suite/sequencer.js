import BySizeOrTime from '@jest/test-sequencer';

/** Short files that take long: most start whole runs or real agent CLIs. */
const SLOW = [
  ...['e2e/', 'faults/', 'runtime/', 'selftest/', 'workflows/', 'agents/code', 'agents/fix'],
  ...['run/coding', 'effects/push', 'spec/agents/exits', 'spec/scheduler/simulation'],
  ...['agents/review/plan', 'sandbox/conformance', 'spec/checks/check', 'report/', 'poll/recipes'],
];

const isSlow = ({ path }) => SLOW.some((start) => path.includes(`/test/${start}`));

/** Jest has no times on a fresh machine. A slow file that started last would leave the other cores idle. */
export default class SlowFirst extends BySizeOrTime {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((one, other) => isSlow(other) - isSlow(one));
  }
}
