import { isIP } from 'node:net';
import { validate, type ProfileFile, type WrittenEndpoint } from '#generated/profile';
import { conformStrictly } from '../conform.js';
import { errorAt, throwOnError, warningAt, type Diagnostic } from '../diagnostic.js';
import type { KeyPath, Yaml } from '../yaml.js';

export interface Endpoint extends Omit<WrittenEndpoint, 'port' | 'ports' | 'tls'> {
  ports: number[];
  protocol: 'rest' | 'graphql' | 'tcp';
  /** Where it is written. The endpoints of one file narrow each other by `path`. */
  file: string;
}

export interface Profile extends Omit<ProfileFile, 'endpoints'> {
  endpoints: Endpoint[];
  warnings: Diagnostic[];
}

type Fault = [key: string, problem: string, remedy: string];

const REST_KEYS = ['method', 'path', 'query'];
const INSPECTING_KEYS = ['access', 'rules', 'deny_rules', 'path', 'credential_binding'] as const;

/** A profile, or one entry of a policy. A key that is not understood is an error, since it may have been meant to forbid. */
export function readEndpoints(yaml: Yaml, within: KeyPath = []): Profile {
  const data = conformStrictly(validate, yaml, within);
  const at = (...path: KeyPath) => yaml.at(...within, ...path);
  const { endpoints = [], binaries = [] } = data;
  throwOnError(
    endpoints.flatMap((endpoint, index) =>
      faultsOf(endpoint).map(([key, problem, remedy]) =>
        errorAt(at('endpoints', index, key), `The endpoint ${endpoint.host} ${problem}.`, remedy),
      ),
    ),
  );
  const unenforced = warningAt(
    at('binaries'),
    '`binaries` is not enforced, so every program in the sandbox can use these endpoints.',
    'Narrow them with `access` or `rules`, and remove `binaries`.',
  );
  return {
    ...data,
    endpoints: endpoints.map((endpoint) => normalised(endpoint, at().file)),
    warnings: binaries.length > 0 ? [unenforced] : [],
  };
}

function normalised({ port, ports = [], tls, ...endpoint }: WrittenEndpoint, file: string): Endpoint {
  return {
    ...endpoint,
    host: endpoint.host.toLowerCase(),
    ports: [port ?? [], ports].flat().map(Number),
    protocol: tls === 'skip' ? 'tcp' : (endpoint.protocol ?? 'rest'),
    file,
  };
}

function faultsOf(endpoint: WrittenEndpoint): Fault[] {
  const { protocol, access, rules, deny_rules: denials = [], allowed_ips: ranges = [] } = endpoint;
  const isTunnel = protocol === 'tcp' || endpoint.tls === 'skip';
  const inspecting = INSPECTING_KEYS.find((key) => key in endpoint);
  const misplaced = [...(rules ?? []).map(({ allow }) => allow), ...denials]
    .flatMap((rule) => Object.keys(rule))
    .find((key) => REST_KEYS.includes(key) === (protocol === 'graphql'));
  const range = ranges.find((text) => !isRange(text));
  const faults: (Fault | false)[] = [
    endpoint.enforcement === 'audit' && [
      'enforcement',
      'has `enforcement: audit`, which blocks nothing',
      'Write `enforcement: enforce`, or leave it out.',
    ],
    endpoint.host === 'host.openshell.internal' && [
      'host',
      'is a name that only OpenShell knows',
      'Write `127.0.0.1` for a service on the runner.',
    ],
    !endpoint.port &&
      !endpoint.ports?.length && ['host', 'has no port', 'Add `port: 443`, or the port that it uses.'],
    !!access && !!rules && ['rules', 'has both `access` and `rules`', 'Keep one of the two.'],
    isTunnel &&
      !!inspecting && [
        inspecting,
        `is a tunnel, in which \`${inspecting}\` cannot be enforced`,
        'Use `protocol: rest` without `tls: skip`.',
      ],
    !isTunnel &&
      !!(protocol ?? denials[0]) &&
      !access &&
      !rules && ['protocol', 'does not say what it allows', 'Add `access: read-only`, or `rules`.'],
    !!misplaced && [
      'rules',
      `has a rule with \`${misplaced}\`, which is for another protocol`,
      'Correct `protocol`, or the rule.',
    ],
    range !== undefined && [
      'allowed_ips',
      `lists "${range}", which is not an address or a range`,
      'Write it as 10.0.0.0/8.',
    ],
  ];
  return faults.filter((fault) => fault !== false);
}

function isRange(text: string): boolean {
  const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}
