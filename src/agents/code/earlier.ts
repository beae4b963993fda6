import type { AgentState } from '../../domain/effect.js';
import { asObject, asText } from '../../domain/json.js';
import type { Thread } from '../../domain/thread.js';
import type { ForgeReader } from '../../forge/forge.js';
import { fingerprint } from '../../text/fingerprint.js';
import type { StepContext } from '../steps.js';
import { branchPrefix, isOurPull, isWorkBranch, type OpenPull } from './branches.js';

/** What the last run that pushed left in the state. */
export interface CodeMemory {
  branch: string;
  /** The digest of the request that it answered. */
  request: string | undefined;
}

export function recall({ memory }: AgentState, key: keyof CodeMemory): string | undefined {
  return asText(asObject(memory)[key]);
}

/** What people have asked for. Labels and the comments of bots do not change it. */
export function requestText({ title, body, comments }: Thread): string {
  const said = comments.filter(({ author, ours }) => !author.bot && !ours).map((comment) => comment.body);
  return [title, body, ...said].join('\n');
}

export function requestDigest(thread: Thread): string {
  return fingerprint(requestText(thread));
}

/** A pull request that leaves its issue open is not linked to it, and is found only by its branch. */
export async function findOurPull(
  { thread, forge }: StepContext,
  branch: string | undefined,
): Promise<OpenPull | undefined> {
  const prefix = branchPrefix(thread.number);
  const linked = thread.closedBy.filter((pull) => isOurPull(pull, prefix));
  return linked.find(({ headRef }) => headRef === branch) ?? linked[0] ?? ourPullOn(branch, prefix, forge);
}

export async function ourPullOn(
  branch: string | undefined,
  prefix: string,
  forge: ForgeReader,
): Promise<OpenPull | undefined> {
  const subject = branch && isWorkBranch(branch, prefix) ? await forge.openPullOn(branch) : undefined;
  const pull = subject?.pull && { ...subject, ...subject.pull };
  return pull && isOurPull(pull, prefix) ? pull : undefined;
}
