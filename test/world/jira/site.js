import { typed } from './adf.js';

export const US = '712020:fullsend';

/** A Jira site's data, and what people do to it. `by` is an account id. */
export function newSite() {
  // Behind the real clock, so that nothing here lies in a poll's future.
  let clock = Date.now() - 60_000;
  let serial = 10_000;
  const issues = [];
  const now = () => new Date((clock += 10)).toISOString().replace('Z', '+0000');
  const nextId = () => String(++serial);
  const issue = (name) => issues.find(({ id, key }) => id === name || key === name);

  function change(target, fieldId, [fromString, toString], by) {
    target.updated = now();
    // Jira's schema makes the id optional, so a label's entry goes without one.
    const named = { field: fieldId, fieldtype: 'jira', ...(fieldId !== 'labels' && { fieldId }) };
    const items = [{ ...named, fromString, toString }];
    target.changelog.push({ id: nextId(), author: userOf(by), created: target.updated, items });
  }

  return {
    issues,
    issue,
    now,
    /** Role name → its accounts and groups; account id → its groups. */
    roles: {
      Administrators: { users: ['admin'] },
      Developers: { users: ['dev'], groups: ['engineers'] },
      Users: { users: ['viewer'] },
    },
    groups: { grouped: ['engineers'] },
    open({ title = 'It crashes', body = '', labels = [], project = 'PROJ', by = 'dev', ...rest } = {}) {
      const [key, created] = [`${project}-${issues.length + 1}`, now()];
      const description = typeof body === 'string' ? typed(body) : body;
      const lists = { comments: [], changelog: [], properties: {} };
      issues.push({
        id: nextId(),
        key,
        project,
        title,
        description,
        labels,
        by,
        created,
        updated: created,
        ...lists,
        ...rest,
      });
      return key;
    },
    comment(key, body, { by = 'dev', ...rest } = {}) {
      const created = (issue(key).updated = now());
      const text = typeof body === 'string' ? typed(body) : body;
      const comment = {
        id: nextId(),
        author: userOf(by),
        updateAuthor: userOf(by),
        body: text,
        created,
        updated: created,
        ...rest,
      };
      issue(key).comments.push(comment);
      return comment;
    },
    editComment(key, comment, body, { by = 'dev' } = {}) {
      const updated = (issue(key).updated = now());
      Object.assign(comment, {
        body: typeof body === 'string' ? typed(body) : body,
        updateAuthor: userOf(by),
        updated,
      });
    },
    setLabels(key, labels, { by = 'dev' } = {}) {
      change(issue(key), 'labels', [issue(key).labels.join(' '), labels.join(' ')], by);
      issue(key).labels = labels;
    },
    retitle(key, title, { by = 'dev' } = {}) {
      change(issue(key), 'summary', [issue(key).title, title], by);
      issue(key).title = title;
    },
    resolve(key, resolution, { by = 'dev' } = {}) {
      change(issue(key), 'resolution', [null, resolution], by);
      issue(key).resolution = resolution;
    },
  };
}

export function userOf(accountId) {
  return { accountId, accountType: accountId.startsWith('app') ? 'app' : 'atlassian', active: true };
}
