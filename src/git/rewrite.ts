import { sanitisePlain } from '../text/sanitise.js';
import { copyHistory, splitSignature, withTrailer, writeCommit } from './commits.js';
import type { Git } from './git.js';
import type { NewCommit } from './introduced.js';

export interface Authorship {
  /** Ours, as `Name <address>`. */
  person: string;
  signOff: boolean;
  /** Written as the `Role:` trailer, in place of any that the agent gave. */
  role?: string | undefined;
}

/**
 * Makes the agent's commits ours, so that they can claim no other author and close no issue. Trees and times stay,
 * so that the same commits always give the same tip, which this returns.
 */
export function adoptCommits(git: Git, commits: NewCommit[], authorship: Authorship): Promise<string> {
  const ours = (signature: string) => `${authorship.person} ${splitSignature(signature).time}`;
  return copyHistory(commits, async ({ tree, author, committer, message, replayed }, parents) => {
    const credit = replayed
      ? { author, message }
      : { author: ours(author), message: await adoptMessage(message, authorship) };
    return writeCommit(git, { tree, parents, committer: ours(committer), ...credit });
  });
}

/** A sign-off is a legal statement: the repository may make it for us, but the agent may not. */
export async function adoptMessage(message: string, { person, signOff, role }: Authorship): Promise<string> {
  const lines = (await sanitisePlain(message, [])).split('\n');
  const reserved = role ? /^\s*(signed-off-by|role)\s*:/i : /^\s*signed-off-by\s*:/i;
  const unsigned = lines.filter((line) => !reserved.test(line)).join('\n');
  // Again, since removing a line can bring a keyword and a number together.
  const text = `${(await sanitisePlain(unsigned, [])).trim() || 'Update'}\n`;
  const credited = role ? withTrailer(text, `Role: ${role}`) : text;
  return signOff ? withTrailer(credited, `Signed-off-by: ${person}`) : credited;
}
