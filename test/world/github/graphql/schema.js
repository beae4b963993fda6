import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';

const SCHEMA_FILE = new URL(
  '../../../../node_modules/@octokit/graphql-schema/schema.graphql',
  import.meta.url,
);

let schema;

/** GitHub's published schema. Without its descriptions it builds in a fraction of the time. */
export function githubSchema() {
  schema ??= buildSchema(
    readFileSync(SCHEMA_FILE, 'utf8')
      .replace(/"""[^]*?"""/g, '')
      // GitHub returns these beyond 32 bits, which graphql-js would refuse for an Int.
      .replaceAll('databaseId: Int\n', 'databaseId: Float\n'),
    { assumeValid: true, noLocation: true },
  );
  return schema;
}
