import { join } from 'node:path';
import { REVIEW_STICKY } from '../../agents/review/memory.js';
import type { RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { eventPayload } from '../../route/outputs.js';
import type { Variables } from '../../run/expansion.js';
import { currentText, findSticky } from '../../state/markers.js';
import { readState } from '../../state/state.js';
import { removeInvisible } from '../../text/sanitise.js';

const MAX_TEXT = 10_000;

export interface Subject {
  request: RunRequest;
  thread: Thread;
  workspace: string;
  forge?: string | undefined;
}

/** What the Go implementation's workflow gave its harnesses: variables, and files by their path in the workspace. */
export function exportsOf({ request, thread, workspace, forge = 'github' }: Subject): {
  variables: Variables;
  files: Variables;
} {
  const { pull, url, repo } = thread;
  const comment = thread.comments.find(({ id }) => id === request.commentId)?.body;
  const review = findSticky(thread, REVIEW_STICKY);
  const reviewText = review ? currentText(review) : '';
  return {
    variables: {
      FULLSEND_FORGE: forge,
      FULLSEND_DIR: join(workspace, '.fullsend'),
      GITHUB_WORKSPACE: workspace,
      REPO_FULL_NAME: repo,
      ...{ ISSUE_URL: url, GITHUB_ISSUE_URL: url, ORIGINATING_URL: url, ISSUE_NUMBER: String(thread.number) },
      ...{
        PR_URL: pull ? url : '',
        GITHUB_PR_URL: pull ? url : '',
        PR_NUMBER: pull ? String(thread.number) : '',
      },
      TARGET_BRANCH: pull?.baseRef ?? thread.repository.defaultBranch,
      TRIGGER_SOURCE: request.actor.login,
      COMMENT_BODY: asVariable(comment ?? ''),
      RETRO_COMMENT: asVariable(comment ?? ''),
      HUMAN_INSTRUCTION: asVariable(request.instruction || 'none'),
      PUSH_TOKEN_SOURCE: 'github-app',
      PRIOR_REVIEW_SHA: (review && readState(thread, 'review').head) ?? '',
      PRIOR_REVIEW_PROVENANCE: review ? 'app-verified' : 'none',
      PRIOR_REVIEW_FILE: join(workspace, 'prior-review.txt'),
      REVIEW_BODY_FILE: join(workspace, 'prior-review.txt'),
    },
    files: {
      'prior-review.txt': reviewText,
      '.fullsend/dispatch/event-payload.json': JSON.stringify(eventPayload(thread, repo, comment)),
    },
  };
}

/** No variable can hold a NUL, or much text. */
function asVariable(text: string): string {
  return removeInvisible(text).slice(0, MAX_TEXT);
}
