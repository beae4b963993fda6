import { randomInt } from 'node:crypto';
import { parseDocument, stringify } from 'yaml';
import { FullsendError } from '../../domain/errors.js';
import { SHAPES, typeOf } from './ears.js';
import type { SpecFiles } from './files.js';
import { requirementPath } from './spec.js';

export interface NewRequirement {
  area: string;
  text: string;
  interfaces: string[];
  scopes: string[];
  sources: number[];
  supersedes: string[];
  dependsOn: string[];
}

const IDS_PER_AREA = 100_000;

/** The new record, and its predecessors retired. */
export function draftFiles(draft: NewRequirement, files: SpecFiles): { id: string; written: SpecFiles } {
  const { area, text, interfaces, scopes, sources, supersedes, dependsOn } = draft;
  const id = unusedId(area.toUpperCase(), files);
  const type = typeOf(text);
  if (!type)
    throw new FullsendError(
      'The text follows no EARS pattern.',
      `Write it as one of:\n${Object.values(SHAPES).join('\n')}`,
    );
  const record = {
    ...{ id, type, text },
    applies_to: { interfaces, scopes: interfaces.length + scopes.length > 0 ? scopes : [area.toLowerCase()] },
    relationships: [
      ...supersedes.map((target) => ({ type: 'supersedes', target })),
      ...dependsOn.map((target) => ({ type: 'depends-on', target })),
    ],
    status: 'active',
    sources: sources.map((number) => `#${number}`),
  };
  const written = new Map([[requirementPath(id), stringify(record, { lineWidth: 0 })]]);
  for (const path of supersedes.map(requirementPath)) {
    const document = parseDocument(files.get(path) ?? '');
    if (!document.has('status') || document.errors.length > 0)
      throw new FullsendError(`${path} is missing or broken.`, 'Correct it, or the ID after --supersedes.');
    document.set('status', 'retired');
    written.set(path, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
  }
  return { id, written };
}

/** Random, so that branches drafted side by side need no shared counter. */
function unusedId(area: string, files: SpecFiles): string {
  if (!/^[A-Z][A-Z0-9]{1,15}$/.test(area))
    throw new FullsendError(
      `"${area}" cannot be an area.`,
      'Use 2 to 16 letters and digits, starting with a letter.',
    );
  const start = randomInt(IDS_PER_AREA);
  for (let step = 0; step < IDS_PER_AREA; step++) {
    const id = `REQ-${area}-${String((start + step) % IDS_PER_AREA).padStart(5, '0')}`;
    if (!files.has(requirementPath(id))) return id;
  }
  throw new FullsendError(`Every ID of ${area} is taken.`, 'Use another area.');
}
