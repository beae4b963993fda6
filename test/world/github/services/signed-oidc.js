// Tokens that are signed as Actions signs them, and the keys, at Enterprise Server's address.
import { generateKeyPairSync, sign } from 'node:crypto';

let pair;

function keys() {
  return (pair ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));
}

export function signedJwt(claims) {
  const parts = [
    { alg: 'RS256', kid: 'only' },
    { exp: Math.floor(Date.now() / 1000) + 300, ...claims },
  ];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${text}.${sign('sha256', Buffer.from(text), keys().privateKey).toString('base64url')}`;
}

export const keysService = {
  kind: 'identity',
  accepts: ({ path }) => path === '/_services/token/.well-known/jwks',
  serve: () => ({
    status: 200,
    body: { keys: [{ ...keys().publicKey.export({ format: 'jwk' }), kid: 'only' }] },
  }),
};
