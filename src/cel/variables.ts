import { asObject } from '../domain/json.js';

/** What an expression sees. Without `entity`, it gets as much of one as the event tells, which costs no request. */
export function variablesOf(
  event: object | null | undefined,
  {
    entity = event && toldBy(asObject(event)),
    now = new Date(),
  }: { entity?: object | null; now?: Date } = {},
): Record<string, unknown> {
  return { event, entity, now };
}

function toldBy({ entity, state, source, repo }: Record<string, unknown>): object | undefined {
  if (!entity) return undefined;
  const { kind, id, key = `#${String(id)}`, url, linked_change_proposal: linked } = asObject(entity);
  return {
    kind: linked ? 'change_proposal' : kind,
    number: id,
    key,
    url,
    labels: asObject(state).labels,
    source: { system: asObject(source).system, repository: repo },
  };
}
