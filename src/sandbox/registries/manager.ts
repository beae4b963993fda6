import type { Environment } from '../../domain/environment.js';
import { LIMITS, textOfAtMost } from '../../domain/limits.js';

/** How a package manager is asked things, on the host and outside any repository. */
export interface Asker {
  /** What a command prints, even if it fails. Empty if the job does not have the program. */
  ask: (argv: string[], env?: Environment) => Promise<string>;
  environment: Environment;
  /** The proxy, as the sandbox sees it. */
  proxy: URL;
  warn: (message: string) => void;
}

/** One package manager's registries, and the settings that lead its copy in the sandbox to them. */
export interface Report {
  urls: string[];
  env?: Record<string, string>;
  /** By path in the sandbox's home, where a repository's own settings outrank them. */
  files?: Record<string, string>;
  /** Its own CA file, on the host. */
  bundle?: string | undefined;
  /** Hosts that are slow to find and that no setting depends on. Asked for only when the others fall short. */
  more?: () => Promise<string[]>;
}

export type Manager = (asker: Asker) => Promise<Report>;

const ASKING_TIME_LIMIT_MS = 15_000;

/** The http and https URLs among these, without user, password or query. */
export function publicUrls(values: unknown[]): string[] {
  return values.flatMap((value) => {
    const url = typeof value === 'string' ? URL.parse(value) : null;
    return url && /^https?:$/.test(url.protocol) ? [url.origin + url.pathname] : [];
  });
}

/** Reads a file of a registry's own. A registry that does not answer has nothing to add. */
export async function readRegistry(base: string, path: string): Promise<{ url: string; body: string }> {
  const url = `${base.replace(/\/+$/, '')}/${path}`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(ASKING_TIME_LIMIT_MS) });
    return {
      url: response.url,
      body: response.ok ? await textOfAtMost(response.body, LIMITS.replyBytes) : '',
    };
  } catch {
    return { url, body: '' };
  }
}
