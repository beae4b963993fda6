import BySizeOrTime from '@jest/test-sequencer';

/** These start whole runs or real agent CLIs, from files that are short. */
const SLOW = /\/test\/(e2e|faults|runtime|selftest|workflows)\//;

/** Jest has no times on a fresh machine. A slow file that started last would leave the other cores idle. */
export default class SlowFirst extends BySizeOrTime {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((one, other) => SLOW.test(other.path) - SLOW.test(one.path));
  }
}
