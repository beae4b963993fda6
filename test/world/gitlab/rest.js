import { Refusal } from '../github/model/refusal.js';
import { BOT, found, now, PROJECT_ID, USERS } from './project.js';

const MAX_PAGE = 100;
const names = (list = '') => list.split(',').filter(Boolean);

/** Lists leave out `diff_refs`, and come newest first. */
function listed(items, { state = 'all', sort, search = '', ...query } = {}) {
  const fits = (item) =>
    ['all', item.state].includes(state) &&
    `${item.title} ${item.description ?? ''}`.toLowerCase().includes(search.toLowerCase()) &&
    item.updated_at >= (query.updated_after ?? '') &&
    !(query.confidential === 'false' && item.confidential) &&
    [undefined, String(item.author.id)].includes(query.author_id) &&
    [undefined, item.source_branch].includes(query.source_branch);
  const matching = items.filter(fits).map((item) => ({ ...item, diff_refs: undefined }));
  return sort === 'asc' ? matching : matching.reverse();
}

function update({ project, item, body }) {
  if (body.title) item.title = body.title;
  if (body.description) item.description = project.interpret(body.description);
  if (body.state_event === 'close') project.close(item, BOT);
  if (body.assignee_ids) item.assignees = USERS.filter(({ id }) => body.assignee_ids.includes(id));
  project.label(item, names(body.add_labels), BOT);
  item.labels = item.labels.filter((name) => !names(body.remove_labels).includes(name));
  return Object.assign(item, { updated_at: now() });
}

const noteOf = (item, id) => found(item.notes.find((note) => note.id === Number(id)));
const awardsOf = (item, note) => (note ? noteOf(item, note) : item).awards;
const threadOf = (item, id) => item.notes.filter(({ discussion }) => discussion === id);

function award({ project, item, body: { name } }, note) {
  const awards = awardsOf(item, note);
  found(!awards.some((each) => each.name === name), 'Award Emoji Name has already been taken Not Found');
  awards.push({ id: project.nextId(), name, user: BOT });
  return awards.at(-1);
}

/** An added line has only its new number, a removed one its old number, and an unchanged one needs both. */
function discuss({ project, item, body: { body, position } }) {
  const file = project.diffs(item).find(({ new_path }) => new_path === position.new_path);
  const places = [];
  let [before, after] = [0, 0];
  for (const row of file?.diff.split('\n') ?? []) {
    if (row[0] === '@') [before, after] = /-(\d+)\S* \+(\d+)/.exec(row).slice(1).map(Number);
    else places.push(`${row[0] === '+' ? undefined : before++} ${row[0] === '-' ? undefined : after++}`);
  }
  const isCurrent = Object.entries(item.diff_refs).every(([key, sha]) => position[key] === sha);
  if (!isCurrent || !places.includes(`${position.old_line} ${position.new_line}`))
    throw new Refusal(400, '400 Bad request - Note {:line_code=>["must be a valid line code"]}');
  return { id: project.note(item, body, BOT, { position }).discussion };
}

function approve({ item, body }) {
  if (body.sha !== item.sha) throw new Refusal(409, 'SHA does not match HEAD of source branch');
  if (item.approvers.includes(BOT)) throw new Refusal(401, '401 Unauthorized');
  item.approvers.push(BOT);
  return {};
}

/** Below an issue or a merge request. */
const ITEM_ROUTES = {
  'GET ': ({ project, item }) =>
    item.sha && project.unpreparedReads-- > 0 ? { ...item, sha: null, diff_refs: null } : item,
  'PUT ': update,
  'GET /closed_by': ({ project, item }) =>
    listed(project.merge_requests.filter((request) => project.closes(request).includes(item))),
  'GET /closes_issues': ({ project, item }) => project.closes(item),
  'GET /resource_label_events': ({ item }) => item.labelEvents,
  'POST /notes': ({ project, item, body }) => project.note(item, body.body, BOT, { internal: body.internal }),
  'GET /notes/(\\d+)': ({ item }, id) => noteOf(item, id),
  'GET (?:/notes/(\\d+))?/award_emoji': ({ item }, note) => awardsOf(item, note),
  'POST (?:/notes/(\\d+))?/award_emoji': award,
  'DELETE (?:/notes/(\\d+))?/award_emoji/(\\d+)': ({ item }, note, id) => {
    const awards = awardsOf(item, note);
    awards.splice(awards.indexOf(found(awards.find((each) => each.id === Number(id)))), 1);
  },
  'GET /diffs': ({ project, item }) => project.diffs(item),
  'POST /discussions': discuss,
  'POST /discussions/(\\w+)/notes': ({ project, item, body }, id) => {
    const { discussion, position } = found(threadOf(item, id)[0]);
    return project.note(item, body.body, BOT, { discussion, position });
  },
  'PUT /discussions/(\\w+)': ({ item, body }, id) => {
    for (const note of threadOf(item, id)) note.resolved = body.resolved;
    return { id };
  },
  'GET /approvals': ({ item }) => ({ approved_by: item.approvers.map((user) => ({ user })) }),
  'POST /approve': approve,
  'POST /unapprove': ({ item }) => found(item.approvers.pop()) && {},
};

const pipelineOf = ({ pipelines }, id) => found(pipelines.find((each) => each.id === Number(id)));

const PROJECT_ROUTES = {
  'GET ': () => ({ id: PROJECT_ID, default_branch: 'main', visibility: 'private' }),
  'GET /members/all/(\\d+)': (_, id) => {
    const user = found(USERS.find((each) => each.id === Number(id) && each.level));
    return { ...user, access_level: user.level };
  },
  'GET /repository/branches/([^/]+)': ({ project }, name) => ({
    commit: { id: found(project.git.branches().get(name), 'Branch Not Found') },
  }),
  'GET /repository/files/([^/]+)/raw': ({ project, query }, path) =>
    found(project.git.fileAt(query.ref, path), 'File Not Found'),
  'GET /labels': ({ project }) => project.labels,
  'POST /labels': ({ project, body }) => {
    if (!/^#[0-9a-f]{6}$/i.test(body.color)) throw new Refusal(400, 'color must be a valid color code');
    if (project.labels.some(({ name }) => name === body.name)) throw new Refusal(409, 'Label already exists');
    project.labels.push(body);
    return body;
  },
  'GET /(issues|merge_requests)': ({ project, query }, kind) => listed(project[kind], query),
  'POST /issues': ({ project, body }) => project.openIssue({ ...body, labels: names(body.labels) }, BOT),
  'POST /merge_requests': ({ project, body }) => project.openMergeRequest(body, BOT),
  '(\\w+) /(issues|merge_requests)/(\\d+)(/.*|)': (context, method, kind, iid, rest) =>
    answer(ITEM_ROUTES, `${method} ${rest}`, { ...context, item: found(context.project[kind][iid - 1]) }),
  'GET /repository/commits/(\\w+)': ({ project }, sha) => ({
    parent_ids: project.git.text('rev-parse', `${sha}^@`).split('\n'),
  }),
  'GET /repository/commits/(\\w+)/merge_requests': ({ project }, sha) =>
    listed(project.merge_requests.filter((request) => request.sha === sha)),
  'GET /pipelines': ({ project, query }) => {
    const matching = project.pipelines.filter(
      (each) =>
        ['sha', 'ref', 'status'].every((key) => [undefined, each[key]].includes(query[key])) &&
        each.updated_at >= (query.updated_after ?? ''),
    );
    return query.sort === 'asc' ? matching : matching.reverse();
  },
  'GET /pipelines/(\\d+)': ({ project }, id) => pipelineOf(project, id),
  // Each pipeline has one job, of the same id.
  'GET /pipelines/(\\d+)/jobs': (_, id) => [{ id: Number(id), name: 'test', allow_failure: false }],
  'GET /jobs/(\\d+)': ({ project }, id) => ({
    finished_at: pipelineOf(project, id).status === 'running' ? null : now(),
  }),
  'GET /jobs/(\\d+)/trace': ({ project }, id) => pipelineOf(project, id).log,
  'GET /snippets': ({ project }) => project.snippets,
  'GET /snippets/(\\d+)/raw': ({ project }, id) => found(project.snippets[id - 1]).files[0].content,
  'POST /snippets': ({ project: { snippets }, body }) => {
    snippets.push({ ...body, id: snippets.length + 1, author: BOT });
    return snippets.at(-1);
  },
  'PUT /snippets/(\\d+)': ({ project, body }, id) => Object.assign(found(project.snippets[id - 1]), body),
};

const ROUTES = {
  'GET /user': () => ({ ...BOT, bot: true, commit_email: `${BOT.username}@noreply.example.com` }),
  'GET /users': ({ query }) => USERS.filter(({ username }) => username === query.username.toLowerCase()),
  'GET /job': ({ project }) => ({ id: 1, tag: false, pipeline: found(project.runningPipeline) }),
  '(\\w+) /projects/([^/]+)(/.*|)': (context, method, path, rest) => {
    found(decodeURIComponent(path) === context.project.path, 'Project Not Found');
    return answer(PROJECT_ROUTES, `${method} ${rest}`, context);
  },
};

function answer(routes, line, context) {
  for (const [pattern, handle] of Object.entries(routes)) {
    const parts = new RegExp(`^${pattern}$`).exec(line)?.slice(1);
    const isLeaf = !pattern.startsWith('(');
    if (parts)
      return handle(context, ...parts.map((part) => (part && isLeaf ? decodeURIComponent(part) : part)));
  }
  throw new Error(`The fake has no route for ${line}`);
}

export function serveRest(project, { method, path, query, body }) {
  const result = answer(ROUTES, `${method} ${path.replace('/api/v4', '')}`, { project, query, body });
  if (!Array.isArray(result)) return { status: { POST: 201, DELETE: 204 }[method] ?? 200, body: result };
  const page = Number(query.page ?? 1);
  const size = Math.min(Number(query.per_page ?? 20), MAX_PAGE);
  const headers = { 'x-page': page, 'x-next-page': page * size < result.length ? page + 1 : '' };
  return { status: 200, headers, body: result.slice((page - 1) * size, page * size) };
}
