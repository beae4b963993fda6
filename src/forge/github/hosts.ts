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
