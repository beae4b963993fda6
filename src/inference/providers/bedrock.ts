import aws4 from 'aws4';
import type { Environment } from '../../domain/environment.js';
import type { Credential, ProviderSettings } from '../provider.js';
import { ask, elementOf, federated, type Lease } from './federation.js';
import {
  firstSet,
  required,
  shaped,
  storedKey,
  under,
  urlIn,
  variable,
  type Definition,
  type Setting,
} from './settings.js';

/** Not AWS_ROLE_ARN, which a runner in a cluster has for purposes of its own. */
const SETTING = 'FULLSEND_AWS_ROLE_ARN';

/** Claude on AWS. */
export function bedrock({ environment, config: { inference = {} } }: ProviderSettings): Definition {
  const role =
    variable(environment, SETTING) ?? firstSet({ 'inference.bedrock.role': inference.bedrock?.role });
  const key = variable(environment, 'AWS_BEARER_TOKEN_BEDROCK');
  const place =
    firstSet({ 'inference.bedrock.region': inference.bedrock?.region }) ??
    variable(environment, 'AWS_REGION');
  return {
    setting: SETTING,
    present: (role ?? key) !== undefined,
    otherName: 'amazon-bedrock',
    shortNames: {
      opus: 'global.anthropic.claude-opus-5-5',
      sonnet: 'global.anthropic.claude-sonnet-5-5',
      haiku: 'global.anthropic.claude-haiku-5-5',
      fable: 'global.anthropic.claude-fable-5-2',
    },
    wires: () => ['bedrock'],
    connect() {
      const region = place ? shaped(place, /^[a-z]+(-[a-z]+)+-\d+$/, 'us-east-1') : 'us-east-1';
      const base = urlIn(
        environment,
        'ANTHROPIC_BEDROCK_BASE_URL',
        `https://bedrock-runtime.${region}.amazonaws.com`,
      );
      return {
        ...(key ? storedKey(key) : assumedRole(required(role, SETTING), region, environment)),
        address: under(base),
      };
    },
  };
}

function assumedRole(role: Setting, region: string, environment: Environment): Credential {
  const url = urlIn(environment, 'AWS_ENDPOINT_URL_STS', `https://sts.${region}.amazonaws.com`);
  const request = {
    Action: 'AssumeRoleWithWebIdentity',
    Version: '2011-06-15',
    RoleArn: shaped(role, /^arn:aws[\w-]*:iam::\d{12}:role\/\S+$/, 'arn:aws:iam::ACCOUNT:role/NAME'),
    RoleSessionName: `fullsend-${environment.GITHUB_RUN_ID ?? 'run'}`,
  };
  return federated(environment, {
    keyName: role.name,
    audience: 'sts.amazonaws.com',
    remedy: "Check that the role exists, and that its trust policy admits this repository's OIDC tokens.",
    async exchange(idToken) {
      const body = new URLSearchParams({ ...request, WebIdentityToken: idToken });
      return signingLease(await ask(url, { method: 'POST', body }), region);
    },
  });
}

function signingLease(answer: string, region: string): Lease {
  function read(name: string): string {
    const value = elementOf(answer, name);
    if (!value) throw new Error(`the answer held no ${name}`);
    return value;
  }
  const keys = {
    accessKeyId: read('AccessKeyId'),
    secretAccessKey: read('SecretAccessKey'),
    sessionToken: read('SessionToken'),
  };
  return {
    expiresAt: Date.parse(read('Expiration')),
    secrets: Object.values(keys),
    headers({ url: { host, pathname: path }, body }) {
      const headers = { 'content-type': 'application/json' };
      const signed = aws4.sign(
        { service: 'bedrock', region, method: 'POST', host, path, headers, body },
        keys,
      );
      return signed.headers as Record<string, string>;
    },
  };
}
