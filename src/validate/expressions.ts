import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Shape } from './cel/check.js';
import type { Place } from '../config/diagnostic.js';
import type { Finding } from './report.js';

/** Whether the harness has only events, has entity sources, or is polled too. Undefined if that is not known. */
type View = 'event' | 'entity' | 'polled' | undefined;

/** Checks a `trigger` or a `when` against the schemas of what it can see. */
export type CheckExpression = (
  source: string,
  key: 'trigger' | 'when',
  place: Place & { view?: View },
) => Promise<Finding[]>;

export function expressionChecker(installRoot: string): CheckExpression {
  let loading: ReturnType<typeof load> | undefined;
  return async (source, key, { view, ...place }) => {
    const [{ checkExpression }, event, entity, config] = await (loading ??= load(installRoot));
    const runtime = { properties: { forge: { type: 'string', enum: ['github', 'gitlab', 'jira'] } } };
    const mayLackEvent = view === 'entity' || view === 'polled';
    const variables = {
      event: mayLackEvent ? { ...event, type: ['object', 'null'] } : event,
      entity: view === 'event' ? toldByEvent(entity) : entity,
      now: {},
      ...(key === 'when' && { runtime, config }),
    };
    const needless = view === 'polled' ? 'error' : 'warning';
    const flaws = checkExpression(
      source,
      variables,
      mayLackEvent && key === 'trigger' ? needless : undefined,
    );
    return flaws.map((flaw) => ({ ...place, ...flaw }));
  };
}

/** The fields that `variablesOf` makes from an event. */
function toldByEvent(entity: Shape): Shape {
  function only(shape: Shape | undefined, fields: string[]): Shape {
    const all = Object.entries(shape?.properties ?? {});
    return {
      properties: Object.fromEntries(all.filter(([field]) => fields.includes(field))),
      withheld: all.map(([field]) => field).filter((field) => !fields.includes(field)),
    };
  }
  const source = only(entity.properties?.source, ['system', 'repository']);
  return only({ properties: { ...entity.properties, source } }, [
    'kind',
    'number',
    'key',
    'url',
    'labels',
    'source',
  ]);
}

function load(installRoot: string) {
  async function schema(name: string): Promise<Shape> {
    return JSON.parse(await readFile(join(installRoot, 'schemas', `${name}.schema.json`), 'utf8')) as Shape;
  }
  // Actors are the one part of an entity that is described by reference.
  async function withActors(): Promise<Shape> {
    const entity: Shape & { $defs?: { actor: Shape } } = await schema('entity');
    return JSON.parse(JSON.stringify(entity), (_, part: { $ref?: string } | null) =>
      part?.$ref ? entity.$defs?.actor : part,
    ) as Shape;
  }
  return Promise.all([import('./cel/check.js'), schema('event'), withActors(), schema('config')]);
}
