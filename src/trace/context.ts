import type { Environment } from '../domain/environment.js';

/** The W3C trace context for what a run starts: the caller's, or one made of the outcome's id. */
export function traceparent(id: string, environment: Environment): string {
  return environment.TRACEPARENT || `00-${id}${id}-${id}-01`;
}
