import type { Environment } from '../domain/environment.js';

const TRACEPARENT = /^00-(?!0{32})([0-9a-f]{32})-(?!0{16})([0-9a-f]{16})-([0-9a-f]{2})$/;

/** Where a run's span goes: under the caller's, or at the top of a trace named after the outcome. */
export function outerContext(
  id: string,
  environment: Environment,
): { traceId: string; parentId: string | undefined; flags: string } {
  const [, traceId = id + id, parentId, flags = '01'] =
    TRACEPARENT.exec(environment.TRACEPARENT?.trim().toLowerCase() ?? '') ?? [];
  return { traceId, parentId, flags };
}

/** The W3C trace context for what a run starts. The outcome's id is also that of the run's span. */
export function traceparent(id: string, environment: Environment): string {
  const { traceId, flags } = outerContext(id, environment);
  return `00-${traceId}-${id}-${flags}`;
}
