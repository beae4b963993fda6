import type { Fields } from '../../domain/fields.js';

// A Jira document can hide nothing, so our markers are kept in a property of the comment or issue.
export const MARKERS_PROPERTY = 'fullsend.markers.v1';

/** What we write: the text that people see, and the hidden lines that would stand before it on a forge. */
export interface Marked {
  hidden: string;
  text: string;
}

export function markersProperty({ hidden }: Marked): { key: string; value: unknown } {
  return { key: MARKERS_PROPERTY, value: { hidden } };
}

export function hiddenIn(value: Fields | undefined): string {
  const hidden = value?.at('hidden').raw();
  return typeof hidden === 'string' ? hidden : '';
}
