// Cuts GitHub's OpenAPI description down to the operations that the fake GitHub serves.
// The package unpacks to 400 MB, so it is fetched here and is no dependency.
// Usage: node scripts/github-openapi.js [api.github.com.json]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SUBSET_FILE } from '../test/world/github/openapi.js';
import { ROUTES } from '../test/world/github/rest/service.js';

const PACKAGE = '@octokit/openapi@24.0.0';
const PLAIN_KEYWORDS = `type enum required minimum maximum minLength maxLength minItems maxItems maxProperties
  pattern`.split(/\s+/);

function download() {
  const cwd = mkdtempSync(join(tmpdir(), 'github-openapi-'));
  try {
    const archive = execFileSync('npm', ['pack', '--silent', PACKAGE], { cwd, encoding: 'utf8' }).trim();
    return execFileSync('tar', ['-xzOf', archive, 'package/generated/api.github.com.json'], {
      cwd,
      maxBuffer: Infinity,
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const description = JSON.parse(process.argv[2] ? readFileSync(process.argv[2]) : download());
const schemas = {};

// The description asks for an account that is a user and an enterprise at once. A real one is either.
const { properties: installation } = description.components.schemas.installation;
installation.account = { nullable: true, anyOf: installation.account.allOf };

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** An OpenAPI schema as JSON Schema, without its prose. */
function convert(schema) {
  if (typeof schema === 'boolean') return schema;
  if (schema.nullable) return { anyOf: [convert({ ...schema, nullable: false }), { type: 'null' }] };
  if (schema.$ref) {
    const name = schema.$ref.split('/').at(-1);
    if (!(name in schemas)) {
      schemas[name] = true;
      schemas[name] = convert(description.components.schemas[name]);
    }
    return { $ref: `github#/schemas/${name}` };
  }
  const kept = Object.entries(schema).flatMap(([keyword, value]) => {
    if (PLAIN_KEYWORDS.includes(keyword)) return [[keyword, value]];
    if (keyword === 'properties') return [[keyword, mapValues(value, convert)]];
    if (['items', 'additionalProperties'].includes(keyword)) return [[keyword, convert(value)]];
    if (keyword === 'allOf') return [[keyword, value.map(convert)]];
    // Several of GitHub's `oneOf` alternatives overlap.
    return ['oneOf', 'anyOf'].includes(keyword) ? [['anyOf', value.map(convert)]] : [];
  });
  return Object.fromEntries(kept);
}

function jsonSchemaOf(message) {
  const resolved = message?.$ref ? description.components.responses[message.$ref.split('/').at(-1)] : message;
  const schema = resolved?.content?.['application/json']?.schema;
  return schema ? convert(schema) : null;
}

function operation(route) {
  const [method, path] = route.split(' ');
  const { requestBody, responses } = description.paths[path]?.[method.toLowerCase()] ?? {};
  if (!responses)
    throw new Error(`GitHub has no operation ${route}. Correct its key in test/world/github/rest/.`);
  const successes = Object.fromEntries(
    Object.entries(responses).filter(([status]) => /^(2..|302)$/.test(status)),
  );
  return {
    request: jsonSchemaOf(requestBody),
    bodyRequired: requestBody?.required,
    responses: mapValues(successes, jsonSchemaOf),
  };
}

function oneEntryPerLine(object) {
  const lines = Object.keys(object)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(object[key])}`);
  return `{\n${lines.join(',\n')}\n}`;
}

const operations = Object.fromEntries(Object.keys(ROUTES).map((route) => [route, operation(route)]));
const credit = `Generated from GitHub's REST API description, as published in ${PACKAGE}. MIT License, Copyright (c) 2020 Octokit contributors.`;
writeFileSync(
  SUBSET_FILE,
  `{"credit":"${credit}",\n"operations":${oneEntryPerLine(operations)},\n"schemas":${oneEntryPerLine(schemas)}}\n`,
);
