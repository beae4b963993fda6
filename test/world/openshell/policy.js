// What a gateway refuses in a policy.
import { isIP } from 'node:net';
import { parse } from 'yaml';

const L7 = ['path', 'enforcement', 'access', 'rules', 'deny_rules'];
const ENDPOINT = ['host', 'port', 'ports', 'protocol', 'tls', 'allowed_ips', 'allow_encoded_slash', ...L7];

export function demand(condition, problem) {
  if (!condition) throw new Error(problem);
}

function only(object, keys) {
  for (const key of Object.keys(object ?? {})) demand(keys.includes(key), `unknown field \`${key}\``);
}

export function readPolicy(text) {
  const policy = parse(text);
  only(policy, ['version', 'filesystem_policy', 'landlock', 'process', 'network_policies']);
  demand(policy.version === 1, 'unsupported policy version');
  only(policy.landlock, ['compatibility']);
  only(policy.process, ['run_as_user', 'run_as_group']);
  demand(
    !Object.values(policy.process ?? {}).some((who) => ['root', '0'].includes(String(who))),
    'must not be root',
  );

  only(policy.filesystem_policy, ['include_workdir', 'read_only', 'read_write']);
  const { include_workdir = false, read_only = [], read_write = [] } = policy.filesystem_policy ?? {};
  demand(typeof include_workdir === 'boolean', 'invalid type: expected a boolean');
  for (const path of [...read_only, ...read_write])
    demand(path.startsWith('/') && !path.includes('..'), `bad path ${path}`);
  demand(!read_write.includes('/'), 'read-write path is overly broad');

  for (const [key, rule] of Object.entries(policy.network_policies ?? {})) {
    demand(!key.startsWith('_provider_'), 'reserved prefix');
    only(rule, ['name', 'endpoints', 'binaries']);
    for (const binary of rule.binaries ?? []) only(binary, ['path']);
    rule.endpoints.forEach(checkEndpoint);
  }
  return policy;
}

function checkEndpoint(endpoint) {
  only(endpoint, ENDPOINT);
  demand((endpoint.ports ?? [endpoint.port]).every(Number.isInteger), 'invalid type: expected u16');
  demand([undefined, 'skip'].includes(endpoint.tls), 'unknown tls mode');
  if (endpoint.protocol === 'tcp') {
    demand(!L7.some((key) => key in endpoint), 'protocol tcp does not support L7-only fields');
    demand(endpoint.host && !isIP(endpoint.host), 'protocol tcp requires a DNS hostname');
  } else if (endpoint.protocol)
    demand(!endpoint.access !== !endpoint.rules, 'protocol requires one of access and rules');
}
