// A repository in memory: the board that `decide` reads, and what its effects do. `actors.js` moves it on.
import { readMarker, specMarker } from '../../../../src/spec/markers/markers.js';
import { withMarkers } from '../../../../src/state/markers.js';

const BOT = { login: 'fullsend[bot]', bot: true };
const ACCESS = new Map(Object.entries({ maintainer: 'write', helper: 'triage', stranger: 'read' }));
const REPOSITORY = { defaultBranch: 'main', isPublic: true, labels: [] };
const AGENT_OF = { 'ready-to-plan': 'plan', 'ready-for-tests': 'test-author', 'ready-to-code': 'code' };

const parsed = new WeakMap();

/** The invariants ask for the same markers many times over. */
function markerOf(kind, written) {
  if (parsed.get(written)?.body !== written.body)
    parsed.set(written, { body: written.body, data: readMarker(kind, written) });
  return parsed.get(written)?.data;
}

const stickyOf = (item) =>
  item.comments.find(({ ours, body }) => ours && body.startsWith('<!-- fullsend:spec:state'));
export const stateOf = (issue) => markerOf('state', stickyOf(issue) ?? {}) ?? { seq: 0 };
export const managedOf = (issue) => markerOf('managed', issue);
export const marked = (kind, data) => withMarkers([specMarker(kind, data)], '');

export class World {
  time = Date.UTC(2030, 0, 1);
  items = [];
  requirements = new Map();
  /** Starts that have not become runs yet. */
  events = [];
  runs = [];
  checks = new Map();
  queueChecks = new Map();
  mainChecks = [];
  #serial = 0;

  constructor({ decide, slots = 2, merge = 'queue', firesEvents = true }) {
    Object.assign(this, { decide, firesEvents, settings: { slots, merge } });
    this.strict = merge === 'strict' || !firesEvents;
    this.main = { sha: this.newSha(), passing: new Set(), report: 'complete' };
  }

  get now() {
    return new Date(this.time).toISOString();
  }

  get issues() {
    return this.items.filter(({ pull }) => !pull);
  }

  get pulls() {
    return this.items.filter(({ pull }) => pull);
  }

  item(number) {
    return this.items[number - 1];
  }

  newSha() {
    return (++this.#serial).toString(16).padStart(40, '0');
  }

  add({ by, ...fields }) {
    const number = this.items.length + 1;
    const about = { repo: 'acme/shop', repository: REPOSITORY, number, url: `issues/${number}` };
    const empty = { title: 'Work', body: '', labels: [], comments: [], state: 'open', createdAt: this.now };
    this.items.push({ ...about, ...empty, ...authored(by), ...fields });
    return this.item(number);
  }

  comment(item, body, by) {
    const id = ++this.#serial;
    item.comments.push({ id, url: `${item.url}#${id}`, body, createdAt: this.now, ...authored(by) });
  }

  label(item, label, { fires = true } = {}) {
    if (item.labels.includes(label)) return;
    item.labels.push(label);
    const agent = label === 'ready-for-review' ? 'review' : AGENT_OF[label];
    if (fires && agent) this.events.push({ number: item.number, agent, cause: label });
  }

  unlabel(item, label) {
    item.labels = item.labels.filter((other) => other !== label);
  }

  startChecks(sha) {
    this.checks.set(sha, {
      id: ++this.#serial,
      attempt: 1,
      state: this.firesEvents ? 'live' : 'awaiting-approval',
    });
  }

  push(item, fields = {}) {
    Object.assign(item, { enqueued: false, ...fields });
    item.pull.headSha = this.newSha();
    this.unlabel(item, 'ready-for-merge');
    if (!item.conflict) this.startChecks(item.pull.headSha);
    if (!item.pull.draft && this.firesEvents)
      this.events.push({ number: item.number, agent: 'review', cause: '' });
  }

  moveMain(passing = this.main.passing, report = 'complete') {
    this.main = { sha: this.newSha(), passing: new Set(passing), report };
    this.mainChecks = [];
  }

  merge(item, report) {
    Object.assign(item, { state: 'merged', enqueued: false });
    this.moveMain([...this.main.passing, ...(item.proves ?? [])], report);
  }

  mergeStateOf({ conflict, enqueued, base, pull }) {
    if (conflict || enqueued) return conflict ? 'conflict' : 'queued';
    if (this.strict && base !== this.main.sha) return 'behind';
    return this.checks.get(pull.headSha)?.result?.outcome === 'green' ? 'clean' : 'blocked';
  }

  board() {
    const { sha, passing, report } = this.main;
    const rows = [...this.requirements.keys()].map((id) => [
      id,
      { status: passing.has(id) ? 'pass' : 'untested' },
    ]);
    const { pulls, issues, firesEvents, settings, requirements, mainChecks, queueChecks, runs } = this;
    for (const pull of pulls) pull.merge = this.mergeStateOf(pull);
    return {
      ...{ repo: 'acme/shop', repository: REPOSITORY, main: sha, issues, pulls, listed: pulls },
      ...{ firesEvents, settings, requirements, mainChecks, queueChecks, runs, access: ACCESS, problems: [] },
      evidence: report && { sha, complete: report === 'complete', requirements: Object.fromEntries(rows) },
      checks: new Map(pulls.map(({ pull }) => [pull.headSha, this.checks.get(pull.headSha) ?? null])),
    };
  }

  /** One pass, which dies after `writes` writes. `watch` sees each effect before it is made. */
  pass({ writes = Infinity, watch } = {}) {
    const decision = this.decide(this.board(), new Date(this.time));
    for (const { thread, effects } of decision.actions.flatMap((action) => action.writes)) {
      for (const effect of effects) {
        if (writes <= 0) return { ...decision, crashed: true };
        watch?.(effect, thread);
        for (const write of this.#writesOf(effect, thread)) if (writes-- > 0) write();
      }
    }
    return { ...decision, crashed: writes < 0 };
  }

  /** The separate requests that `apply` makes of an effect. */
  #writesOf(effect, item) {
    if (effect.kind !== 'labels') return [() => this.#write(effect, item)];
    const add = () => effect.add.forEach((label) => this.label(item, label, { fires: this.firesEvents }));
    return [...effect.remove.map((label) => () => this.unlabel(item, label)), add];
  }

  #write(effect, item) {
    const body = withMarkers(effect.markers ?? [], effect.body?.join('\n\n'));
    const { number } = item;
    if (effect.kind === 'comment') {
      const sticky = stickyOf(item);
      if (sticky) sticky.body = body;
      else this.comment(item, body);
    } else if (effect.kind === 'file-issue')
      this.add({ title: effect.title, body, labels: [...effect.labels] });
    else if (effect.kind === 'close')
      Object.assign(item, {
        state: 'closed',
        reason: effect.reason === 'completed' ? undefined : 'declined',
      });
    else if (effect.kind === 'handoff') {
      const needed = !this.firesEvents || effect.event.kind === 'changes-requested';
      if (needed && !effect.on) this.events.push({ number, agent: effect.to, cause: effect.to });
    } else if (effect.kind === 'run-workflow') {
      const check = [...this.checks.values()].find(({ id }) => id === effect.again);
      if (check) Object.assign(check, { attempt: check.attempt + 1, state: 'live', result: undefined });
      else this.mainChecks.push({ state: 'live', createdAt: this.now });
    } else this.#changePull(effect.change, item);
  }

  #changePull(change, item) {
    if (change === 'update') return this.push(item, { base: this.main.sha });
    if (change === 'squash') return this.merge(item);
    if (change === 'enqueue') return void (item.enqueued = true);
    item.pull.draft = false;
    if (this.firesEvents) this.events.push({ number: item.number, agent: 'review', cause: '' });
  }
}

function authored(login) {
  return login ? { author: { login, bot: false }, ours: false } : { author: BOT, ours: true };
}
