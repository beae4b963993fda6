import { ACTIONS_BOT } from '../../domain/role-bots.js';
import { boardAccess } from '../../forge/board.js';
import { ForgeError, type Forge, type ForgeReader } from '../../forge/forge.js';
import type { Log } from '../../text/log.js';
import { issueOfPull } from '../markers/assignment.js';
import { reportOf } from './check-runs.js';
import type { CheckOptions } from './facts.js';

/**
 * The checks hold no key from which to learn our identity. Whoever opened a managed pull request is taken to be it,
 * which can decide no more than what that pull request's own checks ask.
 */
export async function readerFor(
  pull: number | undefined,
  forge: ForgeReader,
  knowing: (self: string[]) => ForgeReader,
): Promise<ForgeReader> {
  const subject = pull ? await forge.subject(pull) : undefined;
  return subject && issueOfPull(subject.pull) ? knowing([subject.author.login, ACTIONS_BOT]) : forge;
}

/** The checks can do without it, so a failed look-up is only a warning. */
export function baseEvidenceFrom(
  forge: Forge,
  branch: string | undefined,
  log: Log,
): CheckOptions['baseEvidence'] {
  const onBroken = (problem: string) => log.warn(problem);
  return async (sha) => {
    try {
      return branch
        ? (await reportOf({ sha, branch }, { access: await boardAccess(forge), onBroken })).evidence
        : undefined;
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      onBroken(`The base's evidence is unknown. ${error.message}`);
      return undefined;
    }
  };
}
