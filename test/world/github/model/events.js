import { issueShape, pullShape } from '../shapes/threads.js';
import { repoShape, userShape } from '../shapes/accounts.js';
import { mergedTree } from './diffs.js';
import { ACTIONS_BOT, now } from './site.js';

const HELD_ACTIONS = ['opened', 'synchronize', 'reopened'];

/** Queues an event, if real GitHub would start a workflow for it. */
export function emit(repo, actor, name, details) {
  const payload = { ...details, repository: repoShape(repo), sender: userShape(repo.site, actor) };
  const event = { name, payload };
  if (actor.login !== ACTIONS_BOT || name === 'workflow_dispatch') repo.site.events.push(event);
  else if (name === 'pull_request' && HELD_ACTIONS.includes(details.action)) repo.site.heldEvents.push(event);
}

/** An `issues` or `pull_request` event. A pull request in conflict has no merge commit to run on. */
export function emitOn(item, actor, action, details) {
  item.updatedAt = now();
  if (item.type === 'Issue') {
    emit(item.repo, actor, 'issues', { action, issue: issueShape(item), ...details });
  } else if (item.merged || mergedTree(item)) {
    const payload = { action, number: item.number, pull_request: pullShape(item), ...details };
    emit(item.repo, actor, 'pull_request', payload);
  }
}
