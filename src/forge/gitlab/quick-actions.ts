import { withReferences } from './numbers.js';

/**
 * Every note and description passes here. GitLab runs a line such as `/merge` as a quick action with our
 * token's rights, after dropping carriage returns, and only if it starts at the margin. It ignores letter
 * case in Unicode's way, by which the Kelvin sign is a K.
 */
export function outgoing(text: string): string {
  return withReferences(text.replaceAll('\r', '').replace(/^\/\w+(?!\S)/gimu, ' $&'));
}
