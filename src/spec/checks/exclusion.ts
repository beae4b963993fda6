import { atLeast, type Actor } from '../../domain/access.js';
import { sameName } from '../../domain/names.js';
import type { Thread } from '../../domain/thread.js';
import { ForgeError, type ForgeReader } from '../../forge/forge.js';

const COMMENT_URL = /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\/(?:issues|pull)\/(\d{1,9})\/?#issuecomment-(\d+)$/;

/** Whether the URL is that of a comment in this repository, by a person with write access. */
export async function isVerifiedExclusion(forge: ForgeReader, url: string): Promise<boolean> {
  const [, repo = '', number, id] = COMMENT_URL.exec(url) ?? [];
  if (!sameName(repo, forge.repo)) return false;
  const thread = await threadIfAny(forge, Number(number));
  const comment = thread?.comments.find((candidate) => candidate.id === Number(id));
  if (!comment || new URL(comment.url).host !== /\/\/([^/]+)/.exec(url)?.[1]) return false;
  return isMaintainer(forge, comment.author);
}

export async function isMaintainer(forge: ForgeReader, { login, bot }: Actor): Promise<boolean> {
  return !bot && atLeast(await forge.access(login), 'write');
}

export async function threadIfAny(forge: ForgeReader, number: number): Promise<Thread | undefined> {
  return forge.thread(number).catch((error: unknown) => {
    if (error instanceof ForgeError && error.failure === 'not-found') return undefined;
    throw error;
  });
}
