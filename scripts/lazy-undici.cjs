// The bundle's `undici`. The Actions toolkit imports it at start-up and seldom calls it, and loading it takes
// a third of Route's time, so it is bundled alone, as dist/undici, and loaded on first use.
const undici = () => require('../undici/index.js');

module.exports = {
  get Agent() {
    return undici().Agent;
  },
  get Pool() {
    return undici().Pool;
  },
  get ProxyAgent() {
    return undici().ProxyAgent;
  },
  get fetch() {
    return undici().fetch;
  },
};
