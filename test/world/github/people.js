import { emit, emitOn } from './model/events.js';
import * as issues from './model/issues.js';
import { enableAutoMerge, mergePull, openPull } from './model/pulls.js';
import { commitAuthor, forkRepo, noticePush, resolveCommit } from './model/repos.js';
import { reply, submitReview } from './model/reviews.js';
import * as runs from './model/runs.js';
import { ACTIONS_BOT } from './model/site.js';
import { issueToken } from './model/tokens.js';
import { oidcAccess } from './services/mint.js';
import { threadState } from './snapshot.js';

export const CALLER_FILE = 'fullsend.yml';

const JOB_PERMISSIONS = { actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' };

/** A repository as tests use it: people acting in it, and a view of what it holds. `by` is a login. */
export class Repository {
  constructor(state) {
    this.name = state.fullName;
    this.url = state.url;
    Object.defineProperty(this, 'state', { value: state });
  }

  #actor(by = 'maintainer') {
    return this.state.site.account(by);
  }

  #item(number) {
    return issues.findItem(this.state, number);
  }

  openIssue({ title = 'The widget is broken', by, ...rest } = {}) {
    return issues.openIssue(this.state, this.#actor(by), { title, ...rest }).number;
  }

  edit(number, { by, ...text }) {
    issues.editItem(this.#item(number), this.#actor(by), text);
  }

  close(number, { by, reason } = {}) {
    issues.setState(this.#item(number), this.#actor(by), 'closed', reason);
  }

  reopen(number, { by } = {}) {
    issues.setState(this.#item(number), this.#actor(by), 'open');
  }

  assign(number, login, { by } = {}) {
    issues.assign(this.#item(number), this.#actor(by), [login]);
  }

  comment(number, body, { by } = {}) {
    return issues.addComment(this.#item(number), this.#actor(by), body).id;
  }

  editComment(id, body, { by } = {}) {
    issues.editComment(issues.findComment(this.state, id), this.#actor(by), body);
  }

  deleteComment(id, { by } = {}) {
    issues.deleteComment(issues.findComment(this.state, id), this.#actor(by));
  }

  label(number, names, { by } = {}) {
    issues.addLabels(this.#item(number), this.#actor(by), [names].flat());
  }

  unlabel(number, name, { by } = {}) {
    issues.removeLabel(this.#item(number), this.#actor(by), name);
  }

  /** One commit on the branch, or on `from`, which makes it a force push. Returns its SHA. */
  push(branch, files, { by, message = 'Change files', from } = {}) {
    const { state } = this;
    const actor = this.#actor(by);
    const parent = from ? this.sha(from) : (this.sha(branch) ?? this.sha('HEAD'));
    state.git.commitFiles({ branch, parent, files, message, author: commitAuthor(actor) });
    noticePush(state, actor);
    return state.branches.get(branch);
  }

  fork(by = 'outsider') {
    return new Repository(forkRepo(this.state, this.#actor(by)));
  }

  /** With `files` it pushes the branch first. With `fork` the branch is in the author's fork. */
  openPull({
    branch = 'change',
    base = this.state.defaultBranch,
    files,
    fork,
    by,
    labels = [],
    ...rest
  } = {}) {
    const author = by ?? (fork ? 'outsider' : undefined);
    const head = fork ? this.fork(author) : this;
    if (files) head.push(branch, files, { by: author, from: head.sha(branch) ?? this.sha(base) });
    const fields = {
      title: 'Change the widget',
      ...rest,
      headRepo: head.state,
      headRef: branch,
      baseRef: base,
    };
    const { number } = openPull(this.state, this.#actor(author), fields);
    this.label(number, labels, { by: author });
    return number;
  }

  enableAutoMerge(number, { by } = {}) {
    enableAutoMerge(this.#item(number), this.#actor(by), 'squash');
  }

  markReady(number, { by } = {}) {
    emitOn(Object.assign(this.#item(number), { draft: false }), this.#actor(by), 'ready_for_review');
  }

  /** `event` is APPROVE, REQUEST_CHANGES or COMMENT; `comments` are `{ path, line, body }`. */
  review(number, { by, event = 'COMMENT', ...review }) {
    return submitReview(this.#item(number), this.#actor(by), { event, ...review }).id;
  }

  reply(threadId, body, { by } = {}) {
    return reply(this.state.site.nodes.get(`PullRequestReviewThread_${threadId}`), this.#actor(by), body).id;
  }

  resolve(threadId, { by } = {}) {
    this.state.site.nodes.get(`PullRequestReviewThread_${threadId}`).resolvedBy = this.#actor(by);
  }

  merge(number, { by, method } = {}) {
    mergePull(this.#item(number), this.#actor(by), method);
  }

  approveRuns(number, { by } = {}) {
    runs.approveRuns(this.#item(number), this.#actor(by));
  }

  /** Ends the run of a CI workflow on the pull request's head, and returns its id. */
  finishCi(number, { name = 'CI', conclusion = 'success', log = '', jobs = [{ name: 'test', log }] } = {}) {
    const pull = this.#item(number);
    const run = runs.latestRun(pull, name) ?? runs.createCiRun(pull, this.#actor(), name);
    runs.finishCiRun(run, conclusion, jobs);
    const { autoMerge, state } = pull;
    if (autoMerge && state === 'open' && runs.ciHasPassed(pull))
      mergePull(pull, autoMerge.actor, autoMerge.method);
    return run.id;
  }

  dispatch(inputs, { by, workflow = CALLER_FILE } = {}) {
    runs.dispatch(this.state, this.#actor(by), workflow, { ref: this.state.defaultBranch, inputs });
  }

  schedule(cron = '0 6 * * *') {
    emit(this.state, this.#actor(), 'schedule', { schedule: cron });
  }

  /** A workflow run in progress that no job stands behind. */
  startRun({ name = 'fullsend', file = CALLER_FILE, event = 'issues', by, number } = {}) {
    const pull = number && this.#item(number);
    const run = runs.createRun(this.state, {
      name,
      file,
      event,
      pull,
      actor: this.#actor(by),
      status: 'in_progress',
    });
    return { id: run.id, end: (conclusion = 'success') => runs.endRun(run, conclusion) };
  }

  /** A `GITHUB_TOKEN`. */
  token(permissions = JOB_PERMISSIONS) {
    const grant = { actor: this.#actor(ACTIONS_BOT), permissions: { metadata: 'read', ...permissions } };
    return issueToken(this.state.site, { ...grant, repos: [this.state] }).value;
  }

  /** With `claims`, its tokens carry them and are signed. */
  oidc(claims) {
    return oidcAccess(this.state, claims);
  }

  /** Where this repository is, in the words of `connectGitHub`. */
  connection(token = this.token()) {
    const { url, serverUrl } = this.state.site;
    return {
      repo: this.name,
      apiUrl: url,
      graphqlUrl: `${url}/graphql`,
      serverUrl,
      token,
      workflowFile: CALLER_FILE,
    };
  }

  /** The product's `Remote`. */
  remote(token = this.token()) {
    return { url: `${this.url}.git`, authorization: `Basic ${btoa(`x-access-token:${token}`)}` };
  }

  thread(number) {
    return threadState(this.#item(number));
  }

  threads() {
    return this.state.items.map(threadState);
  }

  sha(revision) {
    return resolveCommit(this.state, revision);
  }

  file(revision, path) {
    return this.state.git.fileAt(this.sha(revision), path);
  }

  /** Runs git in the bare repository. Branches that it moves count as the maintainer's push. */
  git(args, options) {
    const output = this.state.git.run(args, options);
    noticePush(this.state, this.#actor());
    return output;
  }
}
