import { join } from 'node:path';
import { GitStore } from '../github/model/git-store.js';
import { Refusal } from '../github/model/refusal.js';

export const TOKEN = 'dummy-project-access-token';
export const JOB_TOKEN = 'dummy-job-token-of-the-schedule';
export const PROJECT_ID = 7;

const account = (id, username, level) => ({ id, username, state: 'active', level });
export const BOT = account(1, 'project_7_bot_0a1b', 30);
export const MAINTAINER = account(2, 'maintainer', 50);
export const REPORTER = account(3, 'reporter', 20);
export const STRANGER = account(4, 'stranger');
export const USERS = [BOT, MAINTAINER, REPORTER, STRANGER];

const QUICK_ACTION = /^\/(close|merge|approve|label|assign|lock)(?: .*)?(?:\s*\n|$)/gimu;
const CLOSING =
  /\b(?:[Cc]los(?:e[sd]?|ing)|[Ff]ix(?:e[sd]|ing)?|[Rr]esolv(?:e[sd]?|ing)|[Ii]mplement(?:s|ed|ing)?):? +(?:issues? +)?#(\d+)/g;
const TOUCH_INTERVAL_MS = 60_000;

export const now = () => new Date().toISOString();

export function found(value, what = 'Not found') {
  if (!value) throw new Refusal(404, `404 ${what}`);
  return value;
}

/** The state of the project, and what people and the API can do to it. Issues and merge requests count apart. */
export class Project {
  issues = [];
  merge_requests = [];
  labels = [];
  snippets = [];
  pipelines = [];
  /** Every quick action that a text has set off. */
  quickActions = [];
  /** For how many reads a new merge request has no commits, as while GitLab prepares it. */
  unpreparedReads = 0;
  #ids = 100;

  constructor({ directory, path, url }) {
    Object.assign(this, { directory, path, url });
    this.git = new GitStore(join(directory, `${path}.git`), 'main');
  }

  nextId() {
    return ++this.#ids;
  }

  interpret(text = '') {
    const run = (_, name) => (this.quickActions.push(name), '');
    return text.replaceAll('\r', '').replace(QUICK_ACTION, run).trimEnd();
  }

  #open(collection, { title, description, labels = [], ...fields }, author) {
    const iid = this[collection].length + 1;
    const item = {
      ...{ id: this.nextId(), iid, project_id: PROJECT_ID, title, author, state: 'opened' },
      ...{ description: this.interpret(description) || null, labels: [], assignees: [] },
      ...{ created_at: now(), updated_at: now(), closed_at: null, closed_by: null },
      web_url: `${this.url}/${this.path}/-/${collection}/${iid}`,
      ...fields,
    };
    // Kept out of what the API sends.
    for (const list of ['notes', 'awards', 'labelEvents', 'approvers'])
      Object.defineProperty(item, list, { value: [] });
    this[collection].push(item);
    this.label(item, labels, author);
    return item;
  }

  openIssue(fields, author = MAINTAINER) {
    return this.#open('issues', { confidential: false, ...fields }, author);
  }

  openMergeRequest({ source_branch, title = 'Change', ...fields }, author = MAINTAINER) {
    if (
      this.merge_requests.some((other) => other.source_branch === source_branch && other.state === 'opened')
    )
      throw new Refusal(409, 'Another open merge request already exists for this source branch');
    const own = { source_project_id: PROJECT_ID, target_branch: 'main', merged_at: null, merge_user: null };
    const draft = title.startsWith('Draft:');
    const item = this.#open('merge_requests', { ...own, source_branch, title, draft, ...fields }, author);
    this.#follow(item);
    return item;
  }

  closes({ description }) {
    const iids = [...(description ?? '').matchAll(CLOSING)].map(([, iid]) => Number(iid));
    return this.issues.filter(({ iid }) => iids.includes(iid));
  }

  merge(item, by = MAINTAINER) {
    this.git.run(['update-ref', 'refs/heads/main', item.sha]);
    Object.assign(item, { state: 'merged', merged_at: now(), merge_user: by, updated_at: now() });
    for (const issue of this.closes(item)) this.close(issue, by);
  }

  close(item, by = MAINTAINER) {
    if (item.state === 'opened')
      Object.assign(item, { state: 'closed', closed_at: now(), closed_by: by, updated_at: now() });
  }

  /** Names are case-sensitive, and an unknown one is created. */
  label(item, names, user = MAINTAINER) {
    for (const name of names.filter((each) => !item.labels.includes(each))) {
      if (!this.labels.some((label) => label.name === name)) this.labels.push({ name, description: null });
      item.labels = [...item.labels, name].sort();
      item.labelEvents.push({ id: this.nextId(), action: 'add', created_at: now(), user, label: { name } });
      item.updated_at = now();
    }
  }

  note(item, body, author = MAINTAINER, fields = {}) {
    const id = this.nextId();
    const note = { id, body: this.interpret(body), author, created_at: now(), system: false, awards: [] };
    item.notes.push(Object.assign(note, { discussion: id.toString(16).padStart(40, '0') }, fields));
    if (Date.now() - Date.parse(item.updated_at) > TOUCH_INTERVAL_MS) item.updated_at = now();
    return note;
  }

  edit(note, body, editor = MAINTAINER) {
    Object.assign(note, { body: this.interpret(body), editor, edited_at: now() });
  }

  push(branch, files, user = MAINTAINER) {
    const tips = this.git.branches();
    const author = { name: user.username, email: `${user.username}@example.com` };
    this.git.commitFiles({
      branch,
      parent: tips.get(branch) ?? tips.get('main'),
      files,
      message: 'Change',
      author,
    });
    this.noticePush(user);
    return this.git.branches().get(branch);
  }

  noticePush(user) {
    for (const item of this.merge_requests.filter(({ state }) => state === 'opened')) {
      const before = item.sha;
      this.#follow(item);
      if (item.sha !== before) this.note(item, 'added 1 commit\n\n<ul></ul>', user, { system: true });
    }
  }

  #follow(item) {
    const tips = this.git.branches();
    const [head_sha, start_sha] = [tips.get(item.source_branch), tips.get(item.target_branch)];
    if (head_sha === item.sha) return;
    const base_sha = this.git.text('merge-base', head_sha, start_sha);
    Object.assign(item, { sha: head_sha, diff_refs: { base_sha, start_sha, head_sha }, updated_at: now() });
    this.git.run(['update-ref', `refs/merge-requests/${item.iid}/head`, head_sha]);
  }

  diffs({ diff_refs: { base_sha, head_sha } }) {
    const diff = (...args) => this.git.text('diff', '--no-renames', base_sha, head_sha, ...args);
    return diff('--name-only')
      .split('\n')
      .map((path) => ({
        old_path: path,
        new_path: path,
        diff: diff('--', path).replace(/^[^]*?\n(?=@@)/, ''),
      }));
  }

  /** With merged results switched on, a merge request's pipeline runs on a commit that no branch has. */
  addMergedResultsPipeline({ iid, sha: head, diff_refs }, fields) {
    const who = ['-c', 'user.name=GitLab', '-c', 'user.email=gitlab@example.com'];
    const parents = ['-p', diff_refs.start_sha, '-p', head];
    const sha = this.git.text(...who, 'commit-tree', `${head}^{tree}`, ...parents, '-m', 'Merge');
    const ref = `refs/merge-requests/${iid}/merge`;
    return this.addPipeline({ sha, ref, source: 'merge_request_event', ...fields });
  }

  addPipeline({ log = '', ...fields }) {
    const id = this.nextId();
    const web_url = `${this.url}/${this.path}/-/pipelines/${id}`;
    const pipeline = { id, source: 'push', status: 'success', web_url, updated_at: now(), log, ...fields };
    this.pipelines.push(pipeline);
    return pipeline;
  }
}
