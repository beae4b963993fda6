import type { Actor } from '../../domain/access.js';
import { sameName } from '../../domain/names.js';
import type { Listing } from '../../domain/thread.js';
import { numberOf } from './numbers.js';

export interface User {
  id: number;
  username: string;
}

/** Whoever holds the token. */
export interface Account extends User {
  bot: boolean;
  commit_email: string;
}

export interface Project {
  id: number;
  default_branch: string | null;
  visibility: 'private' | 'internal' | 'public';
}

export interface Issue {
  id: number;
  iid: number;
  project_id: number;
  web_url: string;
  state: 'opened' | 'closed' | 'locked' | 'merged';
  title: string;
  description: string | null;
  labels: string[];
  author: User | null;
  assignees: User[];
  confidential?: boolean;
  created_at: string;
  updated_at: string;
  closed_at: string | null;
  closed_by: User | null;
}

export interface MergeRequest extends Issue {
  draft: boolean;
  /** Null until GitLab has worked out the diff. */
  sha: string | null;
  source_branch: string;
  target_branch: string;
  source_project_id: number | null;
  merged_at: string | null;
  merge_user: User | null;
  /** Absent from lists, and null until GitLab has worked out the diff. */
  diff_refs?: { base_sha: string; start_sha: string; head_sha: string } | null;
}

export type Item = Issue | MergeRequest;

export function isMergeRequest(item: Item): item is MergeRequest {
  return 'source_branch' in item;
}

export function numberOfItem(item: Item): number {
  return numberOf(isMergeRequest(item) ? 'pull' : 'issue', item.iid);
}

/** Anyone can make a bot account that reaches a public project, so all but ours count as people, by their role. */
export function toActor(user: Pick<User, 'username'> | null, self: Account): Actor {
  const login = user?.username ?? 'ghost';
  return { login, bot: self.bot && sameName(login, self.username) };
}

export function toListing(item: Item, repo: string, self: Account): Listing {
  const isPull = isMergeRequest(item);
  return {
    repo,
    number: numberOfItem(item),
    url: item.web_url,
    kind: isPull ? 'pull' : 'issue',
    // A merge request is locked while it is being merged.
    state: item.state === 'opened' || item.state === 'locked' ? 'open' : item.state,
    title: item.title,
    body: item.description ?? '',
    labels: item.labels,
    closedAt: (isPull ? item.merged_at : null) ?? item.closed_at ?? undefined,
    author: toActor(item.author, self),
    ours: item.author?.id === self.id,
    provenance: { publishedAt: item.created_at, revisions: [] },
  };
}
