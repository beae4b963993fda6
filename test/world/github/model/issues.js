import { userShape } from '../shapes/accounts.js';
import { commentShape, issueShape, labelShape } from '../shapes/threads.js';
import { emit, emitOn } from './events.js';
import { checkLength, checkPresent, found, invalid } from './refusal.js';
import { now } from './site.js';
import { holds } from './tokens.js';

const MAX_TITLE = 256;
const MAX_LABEL_NAME = 50;
const MAX_LABEL_DESCRIPTION = 100;

/** What issues and pull requests have in common, their numbering included. */
export function createItem(repo, type, author, { title, body, ...fields }) {
  checkPresent(type, 'title', title);
  checkLength(type, 'title', title, MAX_TITLE);
  checkLength(type, 'body', body);
  const number = repo.items.length + 1;
  const url = `${repo.url}/${type === 'Issue' ? 'issues' : 'pull'}/${number}`;
  const lists = { labels: [], assignees: [], comments: [], reactions: [], timeline: [] };
  const text = { title, body: body ?? '' };
  const item = repo.site.create(type, {
    repo,
    number,
    url,
    author,
    state: 'open',
    ...text,
    ...lists,
    ...fields,
  });
  repo.items.push(item);
  for (const label of item.labels) addToTimeline(item, 'LabeledEvent', { actor: author, label });
  return item;
}

function addToTimeline(item, type, fields) {
  item.timeline.push(item.repo.site.create(type, fields));
}

export function findItem(repo, number) {
  return found(repo.items[number - 1]);
}

export function openIssue(repo, actor, { title, body, labels = [] }) {
  const known = labels.map((name) => ensureLabel(repo, name));
  const issue = createItem(repo, 'Issue', actor, { title, body, labels: known });
  emitOn(issue, actor, 'opened');
  for (const label of known) emitOn(issue, actor, 'labeled', { label: labelShape(label) });
  return issue;
}

export function editItem(item, actor, { title = item.title, body = item.body }) {
  checkLength(item.type, 'title', title, MAX_TITLE);
  checkLength(item.type, 'body', body);
  const changes = {
    ...(title !== item.title && { title: { from: item.title } }),
    ...(body !== item.body && { body: { from: item.body } }),
  };
  // GitHub lists the first version among the edits, once there is one.
  if (changes.body) item.versions ??= [{ editedAt: item.createdAt, diff: item.body }];
  if (changes.body) item.versions.unshift({ editedAt: now(), diff: body });
  Object.assign(item, { title, body: body ?? '' }, changes.body && { editor: actor, editedAt: now() });
  if (changes.title) addToTimeline(item, 'RenamedTitleEvent', { actor, previousTitle: changes.title.from });
  if (changes.title || changes.body) emitOn(item, actor, 'edited', { changes });
}

export function setState(item, actor, state, reason = 'completed') {
  if (item.state === state) return;
  const closing = state === 'closed';
  Object.assign(item, { state, closedAt: closing ? now() : undefined });
  if (item.type === 'Issue') item.stateReason = closing ? reason : 'reopened';
  emitOn(item, actor, closing ? 'closed' : 'reopened');
}

/** GitHub drops anyone who cannot be assigned, and does not say so. */
export function assign(item, actor, logins) {
  const { repo } = item;
  const involved = [item, ...item.comments].map(({ author }) => author);
  for (const account of logins.map((login) => repo.site.findAccount(login))) {
    if (account?.type !== 'User' || item.assignees.includes(account)) continue;
    if (!holds(repo, account, 'triage') && !involved.includes(account)) continue;
    item.assignees.push(account);
    emitOn(item, actor, 'assigned', { assignee: userShape(repo.site, account) });
  }
}

export function findLabel(labels, name) {
  return labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
}

export function createLabel(repo, { name, color = 'ededed', description = null }) {
  if (findLabel(repo.labels, name)) throw invalid('Label', { code: 'already_exists', field: 'name' });
  if (!/^[0-9a-f]{6}$/i.test(color)) throw invalid('Label', { code: 'invalid', field: 'color' });
  checkLength('Label', 'name', name, MAX_LABEL_NAME);
  checkLength('Label', 'description', description, MAX_LABEL_DESCRIPTION);
  const label = repo.site.create('Label', { repo, name, color, description });
  repo.labels.push(label);
  return label;
}

function ensureLabel(repo, name) {
  return findLabel(repo.labels, name) ?? createLabel(repo, { name });
}

export function addLabels(item, actor, names) {
  for (const label of names.map((name) => ensureLabel(item.repo, name))) {
    if (item.labels.includes(label)) continue;
    item.labels.push(label);
    addToTimeline(item, 'LabeledEvent', { actor, label });
    emitOn(item, actor, 'labeled', { label: labelShape(label) });
  }
}

export function removeLabel(item, actor, name) {
  const label = found(findLabel(item.labels, name), 'Label does not exist');
  item.labels.splice(item.labels.indexOf(label), 1);
  emitOn(item, actor, 'unlabeled', { label: labelShape(label) });
}

function emitComment(comment, actor, action, details) {
  const payload = { action, issue: issueShape(comment.item), comment: commentShape(comment), ...details };
  emit(comment.item.repo, actor, 'issue_comment', payload);
}

export function addComment(item, author, body) {
  checkPresent('IssueComment', 'body', body);
  checkLength('IssueComment', 'body', body);
  const comment = item.repo.site.create('IssueComment', { item, author, body, reactions: [] });
  comment.url = `${item.url}#issuecomment-${comment.id}`;
  item.comments.push(comment);
  emitComment(comment, author, 'created');
  return comment;
}

export function findComment(repo, id) {
  const comment = repo.site.nodes.get(`IssueComment_${id}`);
  return found(comment?.item.repo === repo && comment);
}

export function editComment(comment, editor, body) {
  checkPresent('IssueComment', 'body', body);
  checkLength('IssueComment', 'body', body);
  if (body === comment.body) return;
  const changes = { body: { from: comment.body } };
  Object.assign(comment, { body, editor, editedAt: now(), updatedAt: now() });
  emitComment(comment, editor, 'edited', { changes });
}

export function deleteComment(comment, actor) {
  const { comments, repo } = comment.item;
  comments.splice(comments.indexOf(comment), 1);
  repo.site.nodes.delete(comment.nodeId);
  emitComment(comment, actor, 'deleted');
}
