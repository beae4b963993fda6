import { getProxyUrl } from '@actions/http-client';

/** The company proxy for an address, if any. The toolkit decides, as it does for its own calls and Octokit's. */
export function proxyFor(url: URL): string | undefined {
  return getProxyUrl(url.origin) || undefined;
}
