import type { ApiAccess } from '../forge/forge.js';
import { placeholderFor } from './proxy/placeholders.js';

export function webHostOf({ baseUrl }: ApiAccess): string {
  return new URL(baseUrl).hostname.replace(/^api\./, '');
}

/** Leads `gh` to the proxy. Over a Unix socket it speaks plain HTTP, so no run needs a certificate for it. */
export function ghSettings(api: ApiAccess, socket: string) {
  const host = webHostOf(api);
  const token = placeholderFor('GH_TOKEN');
  return {
    env: {
      GH_TOKEN: token,
      GH_REPO: api.repo,
      GH_NO_UPDATE_NOTIFIER: '1',
      ...(host !== 'github.com' && { GH_HOST: host, GH_ENTERPRISE_TOKEN: token }),
    },
    files: { '.config/gh/config.yml': `version: "1"\nhttp_unix_socket: ${socket}\n` },
  };
}
