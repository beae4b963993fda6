import type { Client } from '../client.js';
import type { GraphqlError } from '../../failures.js';

export interface Mutation {
  field: string;
  input: Record<string, unknown>;
}

export interface Batch {
  name: string;
  needs: string[];
  repeatable: boolean;
  mutations: Mutation[];
}

/** Sends the mutations in one request. GitHub runs them in order, and each one's values travel as a variable. */
export async function mutate(
  client: Client,
  { name, mutations, ...purpose }: Batch,
  tolerate?: (error: GraphqlError) => boolean,
): Promise<void> {
  if (mutations.length === 0) return;
  const declarations = mutations.map(({ field }, index) => `$input${index}: ${inputType(field)}!`);
  const calls = mutations.map(
    ({ field }, index) => `${field}${index}: ${field}(input: $input${index}) { clientMutationId }`,
  );
  const text = `mutation ${name}(${declarations.join(', ')}) { ${calls.join(' ')} }`;
  const variables = Object.fromEntries(mutations.map(({ input }, index) => [`input${index}`, input]));
  await client.graphql({ text, ...purpose }, variables, tolerate);
}

function inputType(field: string): string {
  return `${field.charAt(0).toUpperCase()}${field.slice(1)}Input`;
}
