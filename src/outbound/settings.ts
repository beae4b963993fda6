const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/**
 * Makes this process, and the programs that it starts, follow the machine's proxy and certificate settings.
 * An entry point calls it first. A machine that has none loads nothing.
 */
export async function followNetworkSettings(environment: Record<string, string | undefined>): Promise<void> {
  const named = PROXY_VARIABLES.filter((name) => environment[name]);
  // curl and git take `proxy:3128`, which the toolkit would pass over in silence.
  for (const name of named) environment[name] = environment[name]?.replace(/^(?!\w+:\/\/)/, 'http://');
  if (named.length > 0) {
    const direct = fetch;
    globalThis.fetch = async (input, init) => {
      const { dispatcher } = await import('./dispatcher.js');
      return direct(input, { dispatcher, ...init } as RequestInit);
    };
  }
  if (environment.SSL_CERT_FILE || environment.NODE_EXTRA_CA_CERTS)
    (await import('./trust.js')).trustEverywhere(environment);
}
