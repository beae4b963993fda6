import { posix } from 'node:path';
import { validate as validateInterface, type InterfaceFile } from '#generated/interface';
import { validate as validateRequirement, type RequirementFile } from '#generated/requirement';
import { INTERFACES, REQUIREMENTS, type SpecFiles } from './files.js';
import type { Problem } from './problem.js';
import { placeIn, readRecord } from './record.js';

export const ID_PATTERN = 'REQ-[A-Z][A-Z0-9]{1,15}-[0-9]{5}';

export interface Requirement extends Pick<RequirementFile, 'id' | 'type' | 'text' | 'status'> {
  file: string;
  applies_to: { interfaces: string[]; scopes: string[] };
  relationships: NonNullable<RequirementFile['relationships']>;
  /** Issue numbers. */
  sources: number[];
}

export interface Spec {
  files: SpecFiles;
  /** Retired ones too. A broken record is absent, and named in `problems`. */
  requirements: Map<string, Requirement>;
  interfaces: Map<string, InterfaceFile>;
  problems: Problem[];
}

export function parseSpec(files: SpecFiles): Spec {
  const spec: Spec = { files, requirements: new Map(), interfaces: new Map(), problems: [] };
  for (const file of files.keys()) {
    const problems = file.startsWith(`${INTERFACES}/`)
      ? addInterface(spec, file)
      : addRequirement(spec, file);
    spec.problems.push(...problems);
  }
  return spec;
}

export function activeRequirements({ requirements }: Pick<Spec, 'requirements'>): Requirement[] {
  return [...requirements.values()].filter(({ status }) => status === 'active');
}

export function requirementPath(id: string): string {
  return `${REQUIREMENTS}/${id}.yaml`;
}

export function interfacePath(name: string): string {
  return `${INTERFACES}/${name}.yaml`;
}

/** Also true of a broken record, whose own error says enough. */
export function hasRecord({ files }: Spec, id: string): boolean {
  return files.has(requirementPath(id));
}

function addInterface({ files, interfaces }: Spec, file: string): Problem[] {
  const record = readRecord(validateInterface, files, file);
  if (Array.isArray(record)) return record;
  if (file !== interfacePath(record.name)) return [misnamed(files, file, 'name', interfacePath(record.name))];
  interfaces.set(record.name, record);
  return [];
}

function addRequirement({ files, requirements }: Spec, file: string): Problem[] {
  const record = readRecord(validateRequirement, files, file);
  if (Array.isArray(record)) return record;
  const {
    id,
    applies_to: { interfaces = [], scopes = [] },
    relationships = [],
    sources = [],
  } = record;
  if (file !== requirementPath(id)) return [misnamed(files, file, 'id', requirementPath(id))];
  if (interfaces.length + scopes.length === 0) {
    const message = '`applies_to` names nothing. Give it an interface or a scope.';
    return [{ ...placeIn(files, file, 'applies_to'), rule: 'schema', message }];
  }
  requirements.set(id, {
    id,
    type: record.type,
    status: record.status,
    file,
    // Wrapping a line does not change a sentence.
    text: record.text.trim().replace(/\s{2,}|[^\S ]/g, ' '),
    applies_to: { interfaces, scopes },
    relationships,
    sources: sources.map((source) => Number(source.replace('#', ''))),
  });
  return [];
}

function misnamed(files: SpecFiles, file: string, key: string, expected: string): Problem {
  const place = placeIn(files, file, key);
  return files.has(expected)
    ? {
        ...place,
        rule: 'id',
        message: `${posix.basename(expected)} has the same \`${key}\`. Give this one its own.`,
      }
    : {
        ...place,
        rule: 'filename',
        message: `The file is not named after its \`${key}\`. Move it to ${expected}.`,
      };
}
