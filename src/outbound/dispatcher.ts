import { Agent, Pool, ProxyAgent } from 'undici';
import { proxyFor } from './proxy-choice.js';

/** For `fetch`. It chooses for each origin, so a redirect may change the way. */
export const dispatcher: unknown = new Agent({
  factory(origin, options) {
    const proxy = proxyFor(new URL(origin));
    return proxy ? new ProxyAgent(proxy) : new Pool(origin, options);
  },
});
