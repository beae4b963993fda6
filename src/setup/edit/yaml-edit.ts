// Printing a parsed document again would re-indent and re-fold all of it, so these change the text itself.
import { isDeepStrictEqual } from 'node:util';
import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type Node, type YAMLMap } from 'yaml';
import { keyName } from '../../config/schema-errors.js';
import { parseYaml, valueAt, type KeyPath } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { isRecord } from '../../domain/json.js';
import { Layout, type Collection } from './yaml-layout.js';

export interface YamlFile {
  name: string;
  text: string;
}

/** The deepest node on a path that the file has. */
interface Reached {
  node: Node | null;
  /** The collection that holds it, and its position there. */
  parent?: { node: Collection; index: number };
  rest: KeyPath;
}

/** Makes the maps and lists on the way. A list's length as the last step appends to it. */
export function setIn(file: YamlFile, path: KeyPath, value: unknown): string {
  const before = parseYaml(file.text, file.name).data;
  const expected = withValue(before, path, parseYaml(JSON.stringify(value), file.name).data);
  if (isDeepStrictEqual(before, expected)) return file.text;
  const layout = new Layout(file.text);
  const { node, parent, rest } = reach(file.text, path);
  const added = withValue(undefined, rest, value);
  const grows = isCollection(node) && rest.length > 0;
  const elsewhere = () => (parent && node ? layout.replace(node, parent, added) : layout.appendToFile(added));
  return checked({ ...file, text: grows ? layout.append(node, added) : elsewhere() }, expected, path);
}

/** A map or list that this leaves empty goes too: an empty list means something else than an absent one. */
export function deleteIn(file: YamlFile, path: KeyPath): string {
  const before = parseYaml(file.text, file.name).data;
  if (valueAt(before, path) === undefined) return file.text;
  const { parent, rest } = reach(file.text, path);
  if (!parent || rest.length > 0) throw uneditable(file, path);
  if (parent.node.items.length === 1 && path.length > 1) return deleteIn(file, path.slice(0, -1));
  const text = new Layout(file.text).remove(parent.node, parent.index);
  return checked({ ...file, text }, withValue(before, path, undefined), path);
}

/** Undefined removes a key. */
export type Edit = readonly [key: KeyPath, value: unknown];

export function edited({ name, text }: YamlFile, edits: Edit[]): string {
  return edits.reduce(
    (text, [key, value]) =>
      value === undefined ? deleteIn({ name, text }, key) : setIn({ name, text }, key, value),
    text,
  );
}

function reach(text: string, path: KeyPath): Reached {
  const { contents } = parseDocument(text, { keepSourceTokens: true, logLevel: 'silent' });
  let reached: Reached = { node: contents, rest: path };
  for (const step of path) {
    const { node } = reached;
    const index = isMap(node) ? indexOfKey(node, step) : Number(step);
    const item: unknown = isMap(node) ? node.items[index]?.value : isSeq(node) && node.items[index];
    if (!isNode(item)) break;
    reached = { node: item, parent: { node: node as Collection, index }, rest: reached.rest.slice(1) };
  }
  return reached;
}

function indexOfKey({ items }: YAMLMap, step: string | number): number {
  return items.findIndex(({ key }) => isScalar(key) && key.source === step);
}

/** A copy of `data` with the value set, or removed if it is undefined. */
function withValue(data: unknown, [step, ...rest]: KeyPath, value: unknown): unknown {
  if (step === undefined) return value;
  const child = withValue(valueAt(data, [step]), rest, value);
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(data) ? data : [];
    return items.toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isRecord(data) ? data : {}), [step]: child });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** An edit to an anchored value would also change its aliases. Reading the result catches that, and any layout that was misjudged. */
function checked(file: YamlFile, expected: unknown, path: KeyPath): string {
  try {
    if (isDeepStrictEqual(parseYaml(file.text, file.name).data ?? {}, expected)) return file.text;
  } catch (cause) {
    throw uneditable(file, path, cause);
  }
  throw uneditable(file, path);
}

function uneditable({ name }: YamlFile, path: KeyPath, cause?: unknown): FullsendError {
  return new FullsendError(
    `${keyName(path)} in ${name} cannot be changed without changing other values, as when it is shared through an anchor.`,
    'Write the shared values out, or make this change by hand.',
    { cause },
  );
}
