/** Clients link these by themselves. The lookahead takes what would be the host. */
const ADDRESS = /(?<=[a-z0-9])\\?:\\?\/\\?\/(?=([^\s/?#]{0,300}))/gi;
const BARE_ADDRESS = /(?<![a-z0-9])(?<!:\/\/)(www)\\?\.(?=[\p{L}\p{N}_-])/giu;
const TARGET = /\]\((?=([^\s)]{0,300}))/g;
/** Without a scheme or a host, however a browser reads it. */
const RELATIVE = /^(?!\/\/)(?:[^:\\&<#?]+(?:$|[#?])|[#?])/;

export function hostsOf(urls: (string | undefined)[]): string[] {
  return urls.flatMap((url) => URL.parse(url ?? '')?.host ?? []);
}

/**
 * Any part of an address can carry what the agent has read to whoever owns it, at one click. So only
 * links to `hosts` stay live, and the others are spelt out as `https[:]//…`.
 */
export function defuseLinks(text: string, hosts: string[]): string {
  const isKnown = (host = '') => hosts.includes(host.replace(/[).,;:!>*_]{1,9}$/, '').toLowerCase());
  return text
    .replace(TARGET, (opening, target: string) =>
      RELATIVE.test(target) || isKnown(/^[a-z]+:\/\/([^/?#]*)/i.exec(target)?.[1]) ? opening : ']\\(',
    )
    .replace(ADDRESS, (separator, host: string) => (isKnown(host) ? separator : '[:]//'))
    .replace(BARE_ADDRESS, '$1[.]');
}
