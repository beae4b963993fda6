import {
  Kind,
  parse,
  print,
  type FieldNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
} from 'graphql/language/index.js';
import { asObject, asText, parseObject } from '../domain/json.js';

const MAX_TOKENS = 10_000;

export interface GraphqlRequest {
  /** All that the document holds, whichever of them is asked for. */
  operations: { type: string; name: string; fields: FieldNode[] }[];
  /** The fields directly under one, through any fragments. */
  fieldsUnder(field: FieldNode): FieldNode[];
  /** The value of an argument, if that is given once and is text. */
  argument(field: FieldNode, name: string): string | undefined;
  /** Written anew, so that the server cannot read the bytes differently from how they were checked. */
  body: string;
}

/** Undefined unless the body is one JSON request with a document that parses. */
export function readGraphql(body: string): GraphqlRequest | undefined {
  const { query, variables, operationName } = parseObject(body);
  const document = tryParse(asText(query) ?? '');
  if (!document) return undefined;
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const definition of document.definitions) {
    if (definition.kind !== Kind.FRAGMENT_DEFINITION) continue;
    if (fragments.has(definition.name.value)) return undefined;
    fragments.set(definition.name.value, definition);
  }

  function fieldsIn(set: SelectionSetNode | undefined, seen = new Set<string>()): FieldNode[] {
    return (set?.selections ?? []).flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return selection;
      if (selection.kind === Kind.INLINE_FRAGMENT) return fieldsIn(selection.selectionSet, seen);
      const { value: name } = selection.name;
      return seen.has(name) ? [] : fieldsIn(fragments.get(name)?.selectionSet, seen.add(name));
    });
  }

  return {
    operations: document.definitions
      .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
      .map(({ operation, name, selectionSet }) => ({
        type: operation,
        name: name?.value ?? '',
        fields: fieldsIn(selectionSet),
      })),
    fieldsUnder: (field) => fieldsIn(field.selectionSet),
    argument(field, wanted) {
      const [given, repeated] = (field.arguments ?? []).filter(({ name }) => name.value === wanted);
      const value = repeated ? undefined : given?.value;
      if (value?.kind === Kind.VARIABLE) return asText(asObject(variables)[value.name.value]);
      return value?.kind === Kind.STRING || value?.kind === Kind.ENUM ? value.value : undefined;
    },
    body: JSON.stringify({ query: print(document), variables, operationName }),
  };
}

function tryParse(query: string) {
  try {
    return parse(query, { noLocation: true, maxLexicalTokens: MAX_TOKENS });
  } catch {
    return undefined;
  }
}
