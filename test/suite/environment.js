import { constants, createContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that jest takes from Node, so that `instanceof` holds for what Node's own modules return. */
const FROM_NODE = ['ArrayBuffer', 'Uint8Array'];

/** Jest's environment, but quicker. It has no fake timers. */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // Jest's global object is a proxy, which each mention of `Object` or `Math` has to go through.
    const plain = createContext(constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(this.global))
      if (!(key in plain) || FROM_NODE.includes(key)) plain[key] = this.global[key];
    plain.Symbol.dispose ??= Symbol.dispose;
    plain.Symbol.asyncDispose ??= Symbol.asyncDispose;
    plain.global = plain;
    // Jest loads every module anew for each test file. Node loads it once for each worker.
    plain.importOnce = (url) => import(url);
    Object.assign(this, { context: plain, global: plain, fakeTimers: null, fakeTimersModern: null });
  }
}
