import { sameName } from '../../domain/names.js';
import type { ForgeWriter } from '../forge.js';
import { RequestFailed, whenMissing } from '../failures.js';
import type { Client } from './client.js';
import { toActor } from './graphql/nodes.js';
import type { Session } from './session.js';

export async function createLabel(
  client: Client,
  { name, color, description }: Parameters<ForgeWriter['createLabel']>[0],
): Promise<void> {
  await client
    .rest('POST /repos/{owner}/{repo}/labels', { name, color, description })
    .catch((error: unknown) => {
      if (!(error instanceof RequestFailed && error.answer.message.includes('already_exists'))) throw error;
    });
}

/** The writes that issues and pull requests have in common. A removal succeeds if the thing is already gone. */
export function issueWrites(session: Session) {
  const { role } = session;
  const gone = whenMissing(undefined);
  return {
    async createComment(issue_number, body) {
      const { id, html_url, user, created_at } = await role.rest(
        'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
        { issue_number, body },
      );
      const author = toActor(user && { __typename: user.type, login: user.login });
      return { id: Number(id), url: html_url, body, createdAt: created_at, author, ours: true };
    },

    async updateComment(comment_id, body) {
      await role.rest('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { comment_id, body });
    },

    async deleteComment(comment_id) {
      await role
        .rest('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', { comment_id })
        .catch(gone);
    },

    async react({ number: issue_number, commentId: comment_id }, content) {
      const { id } = await (comment_id === undefined
        ? role.rest('POST /repos/{owner}/{repo}/issues/{issue_number}/reactions', { issue_number, content })
        : role.rest('POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions', {
            comment_id,
            content,
          }));
      return id;
    },

    async unreact({ number: issue_number, commentId: comment_id }, reaction_id) {
      await (
        comment_id === undefined
          ? role.rest('DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}', {
              issue_number,
              reaction_id,
            })
          : role.rest('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}', {
              comment_id,
              reaction_id,
            })
      ).catch(gone);
    },

    createLabel: (label) => createLabel(role, label),

    async addLabels(issue_number, labels) {
      if (labels.length === 0) return;
      await role.rest('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', { issue_number, labels });
    },

    async removeLabel(issue_number, name) {
      await role
        .rest('DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}', { issue_number, name })
        .catch(gone);
    },

    async close({ number, kind }, reason) {
      await (kind === 'pull'
        ? role.rest('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', {
            pull_number: number,
            state: 'closed',
          })
        : role.rest('PATCH /repos/{owner}/{repo}/issues/{issue_number}', {
            issue_number: number,
            state: 'closed',
            state_reason: reason === 'not-planned' ? 'not_planned' : reason,
          }));
    },

    async assign(issue_number, login) {
      await role.rest('POST /repos/{owner}/{repo}/issues/{issue_number}/assignees', {
        issue_number,
        assignees: [login],
      });
    },

    async createIssue({ repo, title, body, labels }) {
      const client = sameName(repo, role.repo) ? role : session.elsewhere(repo);
      const { number, html_url } = await client.rest('POST /repos/{owner}/{repo}/issues', {
        title,
        body,
        labels,
      });
      return { number, url: html_url };
    },
  } satisfies Partial<ForgeWriter>;
}
