import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Shape } from './cel/check.js';
import type { Place } from '../config/diagnostic.js';
import type { Finding } from './report.js';

/** Checks a `trigger` or a `when` against the schemas of what it can see. */
export type CheckExpression = (source: string, key: 'trigger' | 'when', place: Place) => Promise<Finding[]>;

export function expressionChecker(installRoot: string): CheckExpression {
  let loading: ReturnType<typeof load> | undefined;
  return async (source, key, place) => {
    const [{ checkExpression }, event, config] = await (loading ??= load(installRoot));
    const runtime = { properties: { forge: { type: 'string', enum: ['github', 'gitlab', 'jira'] } } };
    const flaws = checkExpression(source, key === 'when' ? { event, runtime, config } : { event });
    return flaws.map((flaw) => ({ ...place, ...flaw }));
  };
}

function load(installRoot: string) {
  async function schema(name: string): Promise<Shape> {
    return JSON.parse(await readFile(join(installRoot, 'schemas', `${name}.schema.json`), 'utf8')) as Shape;
  }
  return Promise.all([import('./cel/check.js'), schema('event'), schema('config')]);
}
