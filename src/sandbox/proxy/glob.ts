/**
 * A pattern as OpenShell reads it. Only a `**` that is a whole segment matches the separator.
 * With no separator, every wildcard matches anything.
 */
export function globOf(pattern: string, separator = ''): RegExp {
  const character = `[^${separator}]`;
  const isBoundary = (index: number) => (pattern[index] ?? separator) === separator;
  const source = pattern.replace(/\*+|\?|\[!?(?:\w-\w|\w)+\]|\W/g, (token, at: number) => {
    if (token === '?') return character;
    if (!token.startsWith('*')) return token.length > 1 ? token.replace('!', '^') : `\\${token}`;
    return token !== '*' && isBoundary(at - 1) && isBoundary(at + token.length) ? '.*' : `${character}*`;
  });
  return new RegExp(`^${source}$`, 's');
}
