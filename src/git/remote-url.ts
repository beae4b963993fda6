/** The two parts of a URL, or of `user@host:path`. A folder on this machine has no host. */
export function splitRemoteUrl(url: string): { host?: string | undefined; path?: string | undefined } {
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+\/|[:/])(.+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return { host, path };
}
