// The operations of Jira Cloud's REST v3 that fullsend uses. Pages are short, as Jira may make them.
import { adfFault } from './adf.js';
import { US, userOf } from './site.js';

const PAGE = 3;
const STEPS = { 11: 'In Progress', 21: 'Done', 31: "Won't Do" };

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function refuse(status, message) {
  throw new Refusal(status, message);
}

function checked(document, properties = []) {
  if (properties.some(({ value }) => JSON.stringify(value).length > 32_768))
    refuse(400, 'The property is too long.');
  const fault = adfFault(document);
  return fault ? refuse(400, `INVALID_INPUT: ${fault}`) : document;
}

function statusOf(isDone) {
  return { statusCategory: { key: isDone ? 'done' : 'new' } };
}

function paged(list, items, query) {
  const startAt = Number(query.get('startAt') ?? 0);
  return { startAt, maxResults: PAGE, total: items.length, [list]: items.slice(startAt, startAt + PAGE) };
}

function pick(object, names) {
  return Object.fromEntries(Object.entries(object).filter(([name]) => names.includes(name)));
}

function bare(comment) {
  return { ...comment, properties: undefined };
}

function shown(issue, { fields = [], properties = [] }) {
  const all = {
    ...pick(issue, ['description', 'labels', 'created', 'updated', 'security']),
    summary: issue.title,
    project: { key: issue.project },
    status: statusOf(issue.resolution),
    creator: userOf(issue.by),
    assignee: null,
    comment: paged('comments', issue.comments.map(bare), new Map()),
  };
  return {
    id: issue.id,
    key: issue.key,
    fields: pick(all, fields),
    properties: pick(issue.properties, properties),
  };
}

function meets(issue, clause) {
  const values = [...clause.matchAll(/"([^"]*)"/g)].map(([, value]) => value);
  if (/^project = "\w+"$/.test(clause)) return issue.project === values[0];
  if (/^labels = "[^"]+"$/.test(clause)) return issue.labels.includes(values[0]);
  if (/^updated >= "-\d+m"$/.test(clause))
    return Date.parse(issue.updated) >= Date.now() + parseInt(values[0]) * 60_000;
  if (/^\((summary ~ "\w+"( OR )?)+\)$/.test(clause))
    return values.some((word) => issue.title.toLowerCase().includes(word));
  if (clause === 'statusCategory != Done') return !issue.resolution;
  return clause === 'creator = currentUser()'
    ? issue.by === US
    : refuse(400, `Error in the JQL Query: ${clause}`);
}

function search(site, { jql, nextPageToken, startAt, ...wanted }) {
  const [condition, order = 'created'] = jql.split(/ ?ORDER BY (\w+) DESC$/);
  if (!condition) refuse(400, 'Unbounded JQL queries are not allowed here.');
  if (startAt !== undefined || wanted.properties?.length > 5) refuse(400, 'Invalid request payload.');
  const found = site.issues
    .filter((issue) => condition.split(' AND ').every((clause) => meets(issue, clause)))
    .sort((one, other) => other[order].localeCompare(one[order]));
  const start = Number(atob(nextPageToken ?? ''));
  const isLast = start + PAGE >= found.length;
  const issues = found.slice(start, start + PAGE).map((issue) => shown(issue, wanted));
  return { issues, isLast, nextPageToken: isLast ? undefined : btoa(start + PAGE) };
}

/** `METHOD path` → a handler that returns a body, or a status and a body. */
export function operations(site) {
  const issueAt = (id) =>
    site.issue(id) ?? refuse(404, 'Issue does not exist or you do not have permission to see it.');
  const commentAt = (id, commentId) =>
    issueAt(id).comments.find((one) => one.id === commentId) ?? refuse(404, 'No such comment.');
  const roles = () =>
    Object.entries(site.roles).map(([name, held], index) => ({ id: 10_000 + index, name, ...held }));
  return {
    'GET myself': () => userOf(US),
    'POST search/jql': ({ body }) => search(site, body),
    'GET project/*/roledetails': () => ({ list: roles().map((role) => pick(role, ['id', 'name'])) }),
    'GET project/*/role/*'(_, _project, id) {
      const { users = [], groups = [] } = roles().find((role) => role.id === Number(id));
      const actors = [
        ...users.map((accountId) => ({ type: 'atlassian-user-role-actor', actorUser: { accountId } })),
        ...groups.map((groupId) => ({ type: 'atlassian-group-role-actor', actorGroup: { groupId } })),
      ];
      return { actors };
    },
    'GET user/groups': ({ query }) => ({
      list: (site.groups[query.get('accountId')] ?? []).map((groupId) => ({ groupId })),
    }),
    'POST issue'({ body: { fields, properties = [] } }) {
      const key = site.open({
        ...{ title: fields.summary, labels: fields.labels, project: fields.project.key, by: US },
        security: fields.security,
        body: checked(fields.description, properties),
        properties: Object.fromEntries(properties.map((one) => [one.key, one.value])),
      });
      return [201, pick(site.issue(key), ['id', 'key'])];
    },
    'GET issue/*': ({ query }, id) =>
      shown(issueAt(id), {
        fields: query.get('fields').split(','),
        properties: query.get('properties')?.split(','),
      }),
    'PUT issue/*'({ body }, id) {
      const labels = new Set(issueAt(id).labels);
      for (const { add, remove } of body.update.labels) {
        if (/\s/.test(add ?? '')) refuse(400, `The label '${add}' contains spaces which is invalid.`);
        if (add) labels.add(add);
        labels.delete(remove);
      }
      site.setLabels(id, [...labels], { by: US });
      return [204];
    },
    'PUT issue/*/properties/*'({ body }, id, key) {
      const { properties } = issueAt(id);
      const status = key in properties ? 200 : 201;
      properties[key] = body;
      return [status];
    },
    'GET issue/*/changelog': ({ query }, id) => paged('values', issueAt(id).changelog, query),
    'GET issue/*/transitions': () => ({
      transitions: Object.entries(STEPS).map(([id, name]) => ({ id, name, to: statusOf(id !== '11') })),
    }),
    'POST issue/*/transitions'({ body }, id) {
      site.resolve(id, STEPS[body.transition.id], { by: US });
      return [204];
    },
    'GET issue/*/comment': ({ query }, id) => paged('comments', issueAt(id).comments.map(bare), query),
    'POST comment/list'({ body: { ids }, query }) {
      if (ids.length === 0 || ids.length > 1000) refuse(400, 'Give 1 to 1000 ids.');
      const values = site.issues
        .flatMap(({ comments }) => comments)
        .filter(({ id }) => ids.includes(Number(id)));
      const page = paged('values', query.get('expand') === 'properties' ? values : values.map(bare), query);
      return { ...page, isLast: values.length <= PAGE };
    },
    'POST issue/*/comment': ({ body: { body, properties } }, id) => [
      201,
      bare(site.comment(issueAt(id).key, checked(body, properties), { by: US, properties })),
    ],
    'PUT issue/*/comment/*'({ body: { body, properties } }, id, commentId) {
      const comment = commentAt(id, commentId);
      site.editComment(id, comment, checked(body, properties), { by: US });
      return bare(Object.assign(comment, properties && { properties }));
    },
    'DELETE issue/*/comment/*'(_, id, commentId) {
      const { comments } = issueAt(id);
      comments.splice(comments.indexOf(commentAt(id, commentId)), 1);
      return [204];
    },
  };
}
