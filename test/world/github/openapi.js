import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

/** Written by scripts/github-openapi.js. */
export const SUBSET_FILE = new URL('openapi-subset.json', import.meta.url);

let subset, ajv;

function operationOf(route) {
  subset ??= JSON.parse(readFileSync(SUBSET_FILE, 'utf8'));
  if (!subset.operations[route])
    throw new Error(`${route} is not in the subset: run scripts/github-openapi.js.`);
  return subset.operations[route];
}

function problems(schema, value) {
  ajv ??= new Ajv({ strict: false, validateSchema: false, validateFormats: false, meta: false }).addSchema(
    { schemas: subset.schemas },
    'github',
  );
  const validate = ajv.compile(schema);
  return validate(value)
    ? []
    : validate.errors.map((error) => `${error.instancePath || '/'} ${error.message}`);
}

/** How a request body differs from what GitHub's description allows. */
export function requestProblems(route, body) {
  const { request, bodyRequired } = operationOf(route);
  return request && (bodyRequired || body !== undefined) ? problems(request, body) : [];
}

/** The same for a successful reply, its status included. */
export function responseProblems(route, { status, body }) {
  const schema = operationOf(route).responses[status];
  if (schema === undefined) return [`GitHub does not answer ${status}`];
  return schema && !Buffer.isBuffer(body) ? problems(schema, body) : [];
}
