import type { Environment } from '../../domain/environment.js';

export function githubHosts(environment: Environment): {
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
} {
  const apiUrl = environment.GITHUB_API_URL ?? 'https://api.github.com';
  return {
    serverUrl: environment.GITHUB_SERVER_URL ?? 'https://github.com',
    apiUrl,
    // Enterprise Server has REST under /api/v3 and GraphQL at /api/graphql.
    graphqlUrl: environment.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/(\/v3)?\/*$/, '')}/graphql`,
  };
}

/** Where a job with `id-token: write` gets its OIDC tokens. */
export function oidcOf(environment: Environment): { url: string; token: string } | undefined {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = environment;
  return url && token ? { url, token } : undefined;
}
