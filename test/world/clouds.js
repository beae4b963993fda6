// A stand-in for the token services of Google Cloud, AWS and OpenAI. Each takes an OIDC token that the fake
// GitHub issued for the right audience, and gives a credential that the scripted model accepts.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { MODEL_KEY } from './model.js';
import { ACCESS_KEY_ID, CLOUD_TOKEN } from './model/clouds.js';

export const POOL = 'projects/123/locations/global/workloadIdentityPools/ci/providers/github';
export const ROLE = 'arn:aws:iam::123456789012:role/fullsend';
export const OPENAI_IDENTITY = {
  audience: 'openai',
  identity_provider_id: 'idp',
  service_account_id: 'account',
};
export const SECRET_ACCESS_KEY = 'dummy-secret-access-key';

const EXCHANGE = {
  grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
  subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
};
const form = (body) => Object.fromEntries(new URLSearchParams(body));
const oauthRefusal = JSON.stringify({ error: 'invalid_grant', error_description: 'The token was rejected.' });

const SERVICES = {
  '/google': {
    read: form,
    token: 'subject_token',
    audience: `https://iam.googleapis.com/${POOL}`,
    fields: {
      ...EXCHANGE,
      audience: `//iam.googleapis.com/${POOL}`,
      scope: 'https://www.googleapis.com/auth/cloud-platform',
      requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
    },
    grant: (token, seconds) => JSON.stringify({ access_token: token, expires_in: seconds }),
    refusal: oauthRefusal,
  },
  '/openai': {
    read: JSON.parse,
    token: 'subject_token',
    audience: OPENAI_IDENTITY.audience,
    fields: { ...EXCHANGE, identity_provider_id: 'idp', service_account_id: 'account' },
    grant: (_, seconds) => JSON.stringify({ access_token: MODEL_KEY, expires_in: seconds }),
    refusal: oauthRefusal,
  },
  '/aws': {
    read: form,
    token: 'WebIdentityToken',
    audience: 'sts.amazonaws.com',
    fields: { Action: 'AssumeRoleWithWebIdentity', Version: '2011-06-15', RoleArn: ROLE },
    grant: (
      token,
      seconds,
    ) => `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
      <AccessKeyId>${ACCESS_KEY_ID}</AccessKeyId>
      <SecretAccessKey>${SECRET_ACCESS_KEY}</SecretAccessKey>
      <SessionToken>${token}</SessionToken>
      <Expiration>${new Date(Date.now() + seconds * 1000).toISOString()}</Expiration>
    </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`,
    refusal: '<ErrorResponse><Error><Message>The token was rejected.</Message></Error></ErrorResponse>',
  },
};

export async function startClouds(github, model, { seconds = 3600 } = {}) {
  let issued = 0;
  const server = createServer(async (request, response) => {
    const { read, token, audience, fields, grant, refusal } = SERVICES[request.url];
    const given = read(await text(request));
    const fits = isDeepStrictEqual({ ...given, ...fields }, given);
    if (fits && github.site.oidc.get(given[token])?.audience === audience)
      response.end(grant(`${CLOUD_TOKEN}-${++issued}`, seconds));
    else response.writeHead(400).end(refusal);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    /** Where each cloud is. It says nothing about who signs in. */
    env: {
      FULLSEND_GCP_TOKEN_URL: `${url}/google`,
      FULLSEND_OPENAI_TOKEN_URL: `${url}/openai`,
      AWS_ENDPOINT_URL_STS: `${url}/aws`,
      ANTHROPIC_VERTEX_BASE_URL: `${model.url}/v1`,
      ANTHROPIC_BEDROCK_BASE_URL: model.url,
      OPENAI_BASE_URL: `${model.url}/v1`,
    },
    close: () => server.close().closeAllConnections(),
  };
}
