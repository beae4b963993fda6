// Pure decisions: nothing here opens a connection.
import { expect, test } from '@jest/globals';
import { readEndpoints } from '../../src/config/network/endpoints.js';
import { parseYaml } from '../../src/config/yaml.js';
import { mayConnect } from '../../src/sandbox/proxy/addresses.js';
import { allowing, atServer, canWrite } from '../../src/sandbox/proxy/rules.js';
import { readGraphql } from '../../src/text/graphql.js';

function endpointsOf(fields, host = 'a.test') {
  const items = [fields].flat().map((each) => `{ host: "${host}", port: 443, ${each} }`);
  return readEndpoints(parseYaml(`endpoints: [${items}]`, 'p.yaml')).endpoints;
}

function verdict(fields, line, query) {
  const [method, path] = line.split(' ');
  const operations = query && readGraphql(JSON.stringify({ query })).operations;
  try {
    return (
      allowing(endpointsOf(fields), { method, url: new URL(`https://a.test${path}`), operations }) &&
      'allowed'
    );
  } catch (error) {
    return error.message;
  }
}

const NO = 'p.yaml does not allow it';
const DENIED = '`deny_rules` in p.yaml forbid it';
const ISSUES =
  'rules: [{ allow: { method: get, path: "/issues/*", query: { tag: { any: ["v1*", two] } } } }]';
const NO_ADMIN = 'access: full, deny_rules: [{ method: "*", path: "/admin/*" }]';

test.each([
  ['access: read-only', 'HEAD /x', 'allowed'],
  ['access: read-only', 'POST /x', NO],
  ['access: read-write', 'PATCH /x', 'allowed'],
  ['access: read-write', 'DELETE /x', NO],
  ['access: full', 'DELETE /x', 'allowed'],
  ['access: read-only', 'GET /@o%2Fp', expect.stringContaining('allow_encoded_slash')],
  ['access: read-only, allow_encoded_slash: true', 'GET /@o%2fp', 'allowed'],
  [
    'access: full, allow_encoded_slash: true',
    'GET /a%2f..%2fb',
    expect.stringContaining('more than one way'),
  ],
  ['access: full, path: "/v1/**"', 'GET /v1/a/b', 'allowed'],
  ['access: full, path: "/v1/**"', 'GET /V1/a', NO],
  ['access: full, path: "/v1/**"', 'GET /v1/../v2/a', expect.stringContaining('does not allow')],
  ['access: full, path: "/v1/**"', 'GET /v1', 'allowed'],
  ['access: full, path: "/v1/*"', 'GET /v1/a/b', 'allowed'],
  ['rules: [{ allow: { path: "/a/**/c" } }]', 'GET /a/b/b/c', 'allowed'],
  ['rules: [{ allow: { path: "/a/**.txt" } }]', 'GET /a/b.txt', 'allowed'],
  ['rules: [{ allow: { path: "/a/**.txt" } }]', 'GET /a/b/c.txt', NO],
  ['rules: [{ allow: { path: "/a?b" } }]', 'GET /a/b', NO],
  ['rules: [{ allow: { query: { v: "**" } } }]', 'GET /?v=1.2', 'allowed'],
  [ISSUES, 'GET /issues/1?tag=v1.2', NO],
  [ISSUES, 'GET /issues/1?tag=v12&tag=two', 'allowed'],
  [ISSUES, 'GET /issues/1?tag=v1&tag=three', NO],
  [ISSUES, 'GET /issues/1', NO],
  [ISSUES, 'GET /issues/1/secrets?tag=two', NO],
  [NO_ADMIN, 'GET /administer', 'allowed'],
  ...['/admin', '/admin/a/b', '/%61dmin/a', '//admin/a', '/ADMIN/a', '/admin;x/a'].map((path) => [
    NO_ADMIN,
    `GET ${path}`,
    DENIED,
  ]),
])('{ %s } and %s', (fields, line, expected) => {
  expect(verdict(fields, line)).toEqual(expected);
});

const BESIDE_REST = ['access: read-write', 'protocol: graphql, path: /graphql, access: read-only'];
const FIELDS =
  'protocol: graphql, rules: [{ allow: { operation_type: mutation, operation_name: "Add*", fields: [add] } }]';

test.each([
  [BESIDE_REST, '/graphql', '{ a }', 'allowed'],
  [BESIDE_REST, '/graphql', 'mutation { a }', NO],
  [BESIDE_REST, '/graphql', 'query A { a } mutation B { b }', NO],
  [BESIDE_REST, '/GraphQL/', 'mutation { a }', NO],
  [FIELDS, '/', 'mutation AddOne { add }', 'allowed'],
  [FIELDS, '/', 'mutation Other { add }', NO],
  [FIELDS, '/', 'mutation AddOne { add: drop }', NO],
  [FIELDS, '/', 'mutation AddOne { add ...F } fragment F on M { drop ...F }', NO],
  ['protocol: graphql, access: full, deny_rules: [{ fields: [drop] }]', '/', 'mutation { add drop }', DENIED],
])('%j at %s and %s', (fields, path, query, expected) => {
  expect(verdict(fields, `POST ${path}`, query)).toBe(expected);
});

test.each([
  ['A.test', 'a.test', true],
  ['a.test', 'b.a.test', false],
  ['a.test', 'a.test:444', false],
  ['*.a.test', 'b.a.test', true],
  ['*.a.test', 'c.b.a.test', false],
  ['*.a.test', 'a.test', false],
  ['**.a.test', 'c.b.a.test', true],
  ['*-x.a.test', 'b-x.a.test', true],
])('%s covers %s: %s', (pattern, host, expected) => {
  expect(atServer(endpointsOf('access: full', pattern), new URL(`https://${host}`)).length > 0).toBe(
    expected,
  );
});

test.each([
  ['a.test', undefined, '203.0.113.1', true],
  ['a.test', undefined, '10.0.0.1', true],
  ['a.test', undefined, '127.0.0.1', false],
  ['a.test', undefined, '::ffff:127.0.0.1', false],
  ['a.test', undefined, '0.0.0.0', false],
  ['*.a.test', undefined, '2001:db8::1', true],
  ['*.a.test', undefined, '10.0.0.1', false],
  ['*.a.test', undefined, '64:ff9b::a00:1', false],
  ['*.a.test', undefined, 'fd12::1', false],
  ['*.a.test', ['10.0.0.0/8'], '10.0.0.1', true],
  ['a.test', ['10.0.0.0/8'], '203.0.113.1', false],
  ['a.test', ['0.0.0.0/0'], '169.254.0.1', false],
  ['127.0.0.2', undefined, '127.0.0.2', true],
])('%s with allowed_ips %j may lead to %s: %s', (host, allowed_ips, address, expected) => {
  expect(mayConnect({ host, allowed_ips }, address)).toBe(expected);
});

test.each([
  ['access: read-only', false],
  [ISSUES, false],
  [FIELDS, true],
  ['rules: [{ allow: { path: /x } }]', true],
  ['', true],
])('{ %s } can write: %s', (fields, expected) => {
  expect(canWrite(endpointsOf(fields)[0])).toBe(expected);
});
