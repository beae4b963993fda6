import { defaultFieldResolver, execute, GraphQLError, parse, validate } from 'graphql';
import { remembered } from '../../remembered.js';
import { Refusal } from '../model/refusal.js';
import { authenticate } from '../model/tokens.js';
import { possibleNodes, QueryError } from './connection.js';
import { mutations } from './mutations.js';
import { queries } from './queries.js';
import { githubSchema } from './schema.js';

const MAX_NODES = 500_000;
/** `gh pr edit` asks for this in every call, so GitHub must allow it. */
const TOLERATED = /conflicting types "String" and "String!"/;
const ERROR_TYPES = { 403: 'FORBIDDEN', 404: 'NOT_FOUND', 422: 'UNPROCESSABLE' };

function fieldResolver(source, args, token, info) {
  if (info.fieldName in source) return defaultFieldResolver(source, args, token, info);
  throw new Error(`The fake GitHub does not serve ${info.parentType.name}.${info.fieldName}.`);
}

/** A query that the schema refuses is a fault in the product, and a crash is one in the fake. Both fail the test. */
function report(site, error) {
  const { message, path, locations, originalError: cause } = error;
  if (cause instanceof QueryError) return { type: cause.type, path, locations, message };
  if (cause instanceof Refusal) {
    const detail = cause.errors?.[0];
    return {
      type: ERROR_TYPES[cause.status],
      path,
      locations,
      message: detail?.message ?? detail ?? message,
    };
  }
  site.unknown.push(`GraphQL: ${cause && !(cause instanceof GraphQLError) ? cause.stack : message}`);
  return { path, locations, message };
}

const checked = remembered((query) => {
  const document = parse(query);
  const errors = validate(githubSchema(), document).filter(({ message }) => !TOLERATED.test(message));
  return { document, errors };
});

function run(site, token, { query, variables, operationName }) {
  const schema = githubSchema();
  const { document, errors } = checked(query);
  if (errors.length > 0) return { errors };
  const nodes = possibleNodes(document, variables);
  if (nodes > MAX_NODES)
    return {
      errors: [
        new GraphQLError(`This query requests up to ${nodes} possible nodes; the limit is ${MAX_NODES}.`),
      ],
    };
  if (nodes > site.settings.heaviestQuery) {
    const originalError = new QueryError(
      'RESOURCE_LIMITS_EXCEEDED',
      'Resource limits for this query exceeded.',
    );
    return { data: null, errors: [new GraphQLError(originalError.message, { originalError })] };
  }
  const rootValue = { ...queries(site), ...mutations(site) };
  return execute({
    schema,
    document,
    rootValue,
    contextValue: token,
    variableValues: variables,
    operationName,
    fieldResolver,
  });
}

export const graphqlService = {
  kind: 'graphql',
  accepts: ({ method, path }) => method === 'POST' && path === '/graphql',
  writes: ({ body }) => /^\s*mutation\b/m.test(body?.query),
  async serve(site, { headers, body }) {
    const { data, errors } = await run(site, authenticate(site, headers), body);
    return { status: 200, body: { data, errors: errors?.map((error) => report(site, error)) } };
  },
};
