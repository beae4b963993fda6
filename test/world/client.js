import { sign } from 'node:crypto';

/** Calls the fake GitHub with none of the product's code in between. */
export function clientOf(github, token) {
  async function rest(route, body) {
    const [method, path] = route.split(' ');
    const response = await fetch(
      `${github.url}${path.startsWith('/') ? '' : '/repos/acme/widgets/'}${path}`,
      {
        method,
        headers: { authorization: `Bearer ${token}` },
        body: body && JSON.stringify(body),
      },
    );
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  async function graphql(query, variables) {
    return (await rest('POST /graphql', { query, variables })).body;
  }

  return {
    rest,
    graphql,
    repository: (fields) => graphql(`{ repository(owner: "acme", name: "widgets") { ${fields} } }`),
    mutate(name, input) {
      const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
      return graphql(`mutation($input: ${type}!) { ${name}(input: $input) { clientMutationId } }`, { input });
    },
  };
}

export function appJwt({ appId, privateKey }, lifetimeSeconds = 300) {
  const iat = Math.floor(Date.now() / 1000);
  const signed = [{ alg: 'RS256' }, { iss: appId, iat, exp: iat + lifetimeSeconds }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}
