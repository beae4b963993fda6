import { sameName } from '../../domain/names.js';
import type { ForgeReader } from '../../forge/forge.js';
import { isMaintainer, threadIfAny } from './lookups.js';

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
