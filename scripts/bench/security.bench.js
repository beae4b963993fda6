import { readFileSync } from 'node:fs';
import { securityOf } from '../../src/config/security.js';
import { canaryFrom, Guard } from '../../src/security/guard.js';
import { ToolResults } from '../../src/security/tool-traffic.js';
import { plainLog } from '../../src/text/log.js';
import { Trace } from '../../src/trace/trace.js';
import { median, millisecondsOf } from './timing.js';

const OUTPUT = readFileSync(new URL('../../src/forge/forge.ts', import.meta.url), 'utf8').slice(0, 5000);

/** A conversation that grows by one tool result a request, as the proxy sees it. */
export async function* measure() {
  const run = { canary: canaryFrom(), trace: new Trace(), log: plainLog(() => {}) };
  const results = new ToolResults(new Guard(securityOf({}), run), { invisible: '', secrets: '' });
  const [history, times] = [[], []];
  for (let turn = 0; turn < 50; turn++) {
    history.push({ role: 'user', content: [{ type: 'tool_result', content: `${turn}\n${OUTPUT}` }] });
    const request = JSON.parse(JSON.stringify(history));
    times.push(await millisecondsOf(() => results.clean(request)));
  }
  const label = 'Cleaning a new tool result of 5 KB, after 200 KB of earlier ones';
  yield { label, value: median(times.slice(30)), most: 2, unit: 'ms' };
}
