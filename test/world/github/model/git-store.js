import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

export const GIT_ENVIRONMENT = {
  PATH: process.env.PATH,
  LC_ALL: 'C',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
};

/** Commit times are counted from here, so that the same steps give the same SHAs in every world. */
const EPOCH = 1_767_225_600;
const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n stand-in\n -----END PGP SIGNATURE-----';
/** Nothing packs the refs, so each branch is a file. */
const CONFIG = `[core]
bare = true
fsync = none
[gc]
auto = 0
[fastimport]
unpackLimit = 0
`;

/** Trees and blobs by SHA. Most worlds start from the same files. */
const contents = new Map();
/** Each commit's tree. */
const trees = new Map();

/**
 * A real bare repository. Its git commands never call the server, so they can be synchronous.
 * What a SHA names never changes, so reads are remembered and cost a benchmark nothing twice.
 */
export class GitStore {
  #remembered = new Map();
  #commits = 0;

  constructor(directory, defaultBranch) {
    this.directory = directory;
    this.verifiedList = join(directory, 'verified');
    for (const folder of ['objects/pack', 'refs/heads'])
      mkdirSync(join(directory, folder), { recursive: true });
    const files = { HEAD: `ref: refs/heads/${defaultBranch}\n`, config: CONFIG, verified: '' };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  }

  attempt(args, { input, env } = {}) {
    const environment = { ...GIT_ENVIRONMENT, ...env };
    return spawnSync('git', args, { cwd: this.directory, env: environment, input, maxBuffer: Infinity });
  }

  run(args, options) {
    const { status, stdout, stderr, error } = this.attempt(args, options);
    if (status !== 0) throw error ?? new Error(`git ${args.join(' ')}: ${stderr}`);
    return stdout.toString().replace(/\n$/, '');
  }

  /** For commands that name only SHAs. Undefined when git fails. */
  read(...args) {
    const key = args.join('\0');
    if (!this.#remembered.has(key)) {
      const { status, stdout } = this.attempt(args);
      if (status === 0) this.#remembered.set(key, stdout);
    }
    return this.#remembered.get(key);
  }

  text(...args) {
    return this.read(...args)
      ?.toString()
      .replace(/\n$/, '');
  }

  branches() {
    const heads = join(this.directory, 'refs/heads');
    const files = readdirSync(heads, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith('.lock'))
      .map((entry) => join(entry.parentPath, entry.name));
    return new Map(files.sort().map((file) => [relative(heads, file), readFileSync(file, 'utf8').trim()]));
  }

  setRef(ref, sha) {
    mkdirSync(dirname(join(this.directory, ref)), { recursive: true });
    writeFileSync(join(this.directory, ref), `${sha}\n`);
  }

  /** For a SHA that an entry of this repository names. */
  blob(sha) {
    return this.#content('cat-file', 'blob', sha);
  }

  #content(...args) {
    const sha = args.at(-1);
    if (!contents.get(sha)) contents.set(sha, this.read(...args));
    return contents.get(sha);
  }

  entries(tree) {
    const records = this.#content('ls-tree', '-z', '--long', tree).toString().split('\0').filter(Boolean);
    return records.map((record) => {
      const [, mode, type, sha, size, name] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(record);
      return { mode, type, sha, size: Number(size) || 0, name };
    });
  }

  /** The entry at a path below a commit or tree. */
  entryAt(sha, path) {
    let entry = { type: 'tree', mode: '040000', sha: this.treeOf(sha), name: '' };
    for (const name of path.split('/').filter(Boolean)) {
      entry = entry?.type === 'tree' ? this.entries(entry.sha).find((each) => each.name === name) : undefined;
    }
    return entry;
  }

  treeOf(sha) {
    // Only for a branch's tip is it known without asking that this repository has it.
    const known = trees.has(sha) && [...this.branches().values()].includes(sha);
    const tree = known ? trees.get(sha) : this.text('rev-parse', '--verify', `${sha}^{tree}`);
    if (tree && /^[0-9a-f]{40}$/.test(sha)) trees.set(sha, tree);
    return tree;
  }

  fileAt(sha, path) {
    const entry = this.entryAt(sha, path);
    return entry?.type === 'blob' ? this.blob(entry.sha).toString() : undefined;
  }

  /** `files` maps a path to its content, to `{ mode, content }`, or to null to remove it. */
  commitFiles({ branch, parent, files, message, author }) {
    const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
    const changes = Object.entries(files).flatMap(([path, file]) => {
      const quoted = `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
      if (file === null) return [`D ${quoted}\n`];
      const { mode, content } = file.mode ? file : { mode: '100644', content: file };
      if (mode === '160000') return [`M ${mode} ${content} ${quoted}\n`];
      return [`M ${mode} inline ${quoted}\n`, ...data(content)];
    });
    const stream = [
      `commit refs/heads/${branch}\ncommitter ${this.#identity(author)}\n`,
      ...data(message),
      parent ? `from ${parent}\n` : '',
      ...changes,
    ];
    this.run(['fast-import', '--quiet', '--force'], {
      input: Buffer.concat(stream.map((part) => Buffer.from(part))),
    });
  }

  /** A commit made by GitHub itself, which no branch holds yet. */
  commitTree({ tree, parents, message, author, verified }) {
    const headers = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${this.#identity(author)}`,
      `committer ${this.#identity({ name: 'GitHub', email: 'noreply@github.com' })}`,
      ...(verified ? [SIGNATURE] : []),
    ];
    const input = `${headers.join('\n')}\n\n${message}`;
    const sha = this.run(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
    if (verified) appendFileSync(this.verifiedList, `${sha}\n`);
    return sha;
  }

  #identity({ name, email }) {
    return `${name} <${email}> ${EPOCH + this.#commits++} +0000`;
  }
}
