export const ACTIONS_BOT = 'github-actions[bot]';

/** Real ids no longer fit in 32 bits. */
const FIRST_ID = 3_000_000_001;

/** Shared by all the fakes of a process, so a test that moves it puts it back. */
const clock = { aheadMs: 0 };

export function now() {
  return timestamp(Date.now() + clock.aheadMs);
}

export function timestamp(milliseconds) {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** Everything that one fake GitHub holds. */
export class Site {
  clock = clock;
  accounts = new Map();
  repos = new Map();
  nodes = new Map();
  tokens = new Map();
  /** OIDC request tokens and the ID tokens that they bought. */
  oidc = new Map();
  apps = [];
  projects = [];
  artifacts = [];
  /** Files behind signed URLs, by path. */
  storage = new Map();
  events = [];
  /** Events whose runs wait for a person's approval. */
  heldEvents = [];
  requests = [];
  /** What was asked for that the fake does not serve, or broke on. */
  unknown = [];
  settings = { latencyMs: 0, tokenLifetimeMs: 3_600_000, searchLags: false, heaviestQuery: Infinity };
  #counts = new Map();

  constructor(directory) {
    this.directory = directory;
  }

  /** Gives an object its ids. Each type counts alone, so one extra reaction shifts no comment's id. */
  create(type, fields) {
    const count = this.#counts.get(type) ?? 0;
    this.#counts.set(type, count + 1);
    const id = FIRST_ID + count;
    const node = { type, id, nodeId: `${type}_${id}`, createdAt: now(), updatedAt: now(), ...fields };
    this.nodes.set(node.nodeId, node);
    return node;
  }

  /** An account exists from the first time that a test names it. */
  account(login, type = login.endsWith('[bot]') ? 'Bot' : 'User') {
    const key = login.toLowerCase();
    if (!this.accounts.has(key)) this.accounts.set(key, this.create(type, { login }));
    return this.accounts.get(key);
  }

  findAccount(login) {
    return this.accounts.get(login.toLowerCase());
  }

  findRepo(fullName) {
    return this.repos.get(fullName.toLowerCase());
  }
}
