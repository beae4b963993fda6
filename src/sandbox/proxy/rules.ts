// What a harness's endpoints allow. A pattern that allows is read narrowly, and one that forbids widely.
import type { Rule } from '#generated/profile';
import type { Endpoint } from '../../config/network/endpoints.js';
import type { GraphqlRequest } from '../../text/graphql.js';
import { globOf } from './glob.js';
import { Refusal } from './refusal.js';
import { hostOf, portOf } from './upstream.js';

export interface Asked {
  method: string;
  url: URL;
  operations?: GraphqlRequest['operations'] | undefined;
}

type Reading = 'narrow' | 'wide';

export const READS = ['GET', 'HEAD', 'OPTIONS'];
const ACCESS = {
  'read-only': [...READS, 'query'],
  'read-write': [...READS, 'POST', 'PUT', 'PATCH', 'query', 'mutation'],
};

export function coversHost({ host }: Endpoint, url: URL): boolean {
  return globOf(host, '.').test(hostOf(url));
}

export function atServer<E extends Endpoint>(endpoints: E[], url: URL): E[] {
  return endpoints.filter((endpoint) => endpoint.ports.includes(portOf(url)) && coversHost(endpoint, url));
}

/** The endpoints that have a say. Within one file, the longest `path` that fits speaks alone. */
export function governing<E extends Endpoint>(endpoints: E[], url: URL): E[] {
  const fitting = atServer(endpoints, url).filter(({ path }) => !path || fitsPath(path, url, 'wide'));
  return fitting.filter(
    ({ file, path = '' }) =>
      !fitting.some((other) => other.file === file && (other.path ?? '').length > path.length),
  );
}

/** Those of the governing endpoints that allow a request. Throws if there are none, or if any endpoint forbids it. */
export function allowing<E extends Endpoint>(endpoints: E[], asked: Asked): E[] {
  const { url } = asked;
  if (/(^|\/)\.{1,2}(\/|;|$)|\\|%(2e|2f|5c)|\p{Cc}/iu.test(pathOf(url)))
    throw new Refusal('the path could be read in more than one way');
  const denier = atServer(endpoints, url).find(
    ({ path, deny_rules: rules = [] }) =>
      (!path || fitsPath(path, url, 'wide')) && rules.some((rule) => denies(rule, asked)),
  );
  if (denier) throw new Refusal(`\`deny_rules\` in ${denier.file} forbid it`);

  const deciding = governing(endpoints, url);
  const willing = deciding.filter((endpoint) => allows(endpoint, asked));
  if (willing.length === 0) throw new Refusal(`${deciding[0]?.file ?? 'the harness'} does not allow it`);
  const able = willing.filter((endpoint) => endpoint.allow_encoded_slash || !/%2f/i.test(url.pathname));
  if (able.length === 0) throw new Refusal('its path holds %2F, which needs `allow_encoded_slash: true`');
  return able;
}

/** Whether any request that changes something could pass. */
export function canWrite({ access, rules }: Endpoint): boolean {
  if (!rules) return access !== 'read-only';
  return rules.some(
    ({ allow }) => !ACCESS['read-only'].includes(allow.method?.toUpperCase() ?? allow.operation_type ?? '*'),
  );
}

function allows({ path, protocol, access = 'full', rules }: Endpoint, asked: Asked): boolean {
  if (path && !isWithin(path, asked.url)) return false;
  const permits = (verb: string) => access === 'full' || ACCESS[access].includes(verb);
  if (protocol !== 'graphql')
    return rules ? rules.some(({ allow }) => fitsRequest(allow, asked, 'narrow')) : permits(asked.method);
  const { operations = [] } = asked;
  return (
    operations.length > 0 &&
    operations.every((operation) =>
      rules ? rules.some(({ allow }) => fitsOperation(allow, operation, 'narrow')) : permits(operation.type),
    )
  );
}

function denies(rule: Rule, asked: Asked): boolean {
  if (rule.method ?? rule.path ?? rule.query) return fitsRequest(rule, asked, 'wide');
  return asked.operations?.some((operation) => fitsOperation(rule, operation, 'wide')) ?? true;
}

function fitsRequest({ method = '*', path, query = {} }: Rule, asked: Asked, reading: Reading): boolean {
  return (
    ['*', asked.method, asked.method === 'HEAD' && 'GET'].includes(method.toUpperCase()) &&
    (!path || fitsPath(path, asked.url, reading)) &&
    Object.entries(query).every(([name, matcher]) =>
      fitEach(
        typeof matcher === 'string' ? [matcher] : matcher.any,
        asked.url.searchParams.getAll(name),
        reading,
      ),
    )
  );
}

function fitsOperation(
  { operation_type: type = '*', operation_name: name = '*', fields }: Rule,
  operation: GraphqlRequest['operations'][number],
  reading: Reading,
): boolean {
  return (
    ['*', operation.type].includes(type) &&
    globOf(name).test(operation.name) &&
    (!fields ||
      fitEach(
        fields,
        operation.fields.map((field) => field.name.value),
        reading,
      ))
  );
}

/** To allow, every value has to fit. To forbid, one is enough. */
function fitEach(patterns: string[], values: string[], reading: Reading): boolean {
  const separator = reading === 'narrow' ? '.' : '';
  const fits = (value: string) => patterns.some((pattern) => globOf(pattern, separator).test(value));
  return reading === 'wide' ? values.some(fits) : values.length > 0 && values.every(fits);
}

/** An endpoint's own `path` is looser than a rule's: `*` crosses slashes, and `/v1/**` takes in `/v1`. */
function isWithin(pattern: string, url: URL): boolean {
  return [pattern, pattern.replace(/\/\*\*$/, '')].some((each) => globOf(each).test(pathOf(url)));
}

/** Servers differ on letter case, doubled and final slashes and `;` parameters, so the wide reading sees through them. */
function fitsPath(pattern: string, url: URL, reading: Reading): boolean {
  const path = pathOf(url);
  if (reading === 'narrow') return pattern === '*' || globOf(pattern, '/').test(path);
  const bare = path
    .replace(/;[^/]*/g, '')
    .replace(/\/+/g, '/')
    .replace(/\/$/, '');
  return [path, bare, `${bare}/`].some((form) => globOf(pattern.toLowerCase()).test(form.toLowerCase()));
}

function pathOf({ pathname }: URL): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    throw new Refusal('the address is malformed');
  }
}
