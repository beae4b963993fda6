import { asObject, asText, parseObject } from '../../domain/json.js';
import type { Tree } from '../edit/draft.js';

export interface Commands {
  setup: string[];
  verify: string[];
}

interface Top {
  has: (name: string) => boolean;
  /** Empty if there is no such file. */
  read: (name: string) => Promise<string>;
}

type Detector = (top: Top) => Promise<Commands | undefined> | Commands | undefined;

const BY_FILE: [string, Commands][] = [
  ['go.mod', { setup: ['go mod download'], verify: ['go test ./...'] }],
  ['Cargo.toml', { setup: ['cargo fetch'], verify: ['cargo test'] }],
  ['pom.xml', { setup: [], verify: ['mvn --batch-mode test'] }],
  ['gradlew', { setup: [], verify: ['./gradlew test'] }],
];

/** The first that finds a test command wins. */
const DETECTORS: Detector[] = [node, python, ({ has }) => BY_FILE.find(([file]) => has(file))?.[1]];

export async function commandsFor(tree: Tree, given: Partial<Commands>): Promise<Commands> {
  const found = await detectCommands(tree);
  return { setup: given.setup ?? found.setup, verify: given.verify ?? found.verify };
}

/** How the repository installs and tests itself, as far as the files at its top tell. */
export async function detectCommands(tree: Tree): Promise<Commands> {
  const names = await tree.list('');
  const top: Top = {
    has: (name) => names.includes(name),
    read: async (name) => (names.includes(name) && (await tree.read(name))?.replace(/^\uFEFF/, '')) || '',
  };
  const found = (await Promise.all(DETECTORS.map(async (detect) => detect(top)))).find(Boolean);
  // Where there is such a target, it holds the project's own flags.
  if (/^test\s*:(?!=)/m.test(await top.read('Makefile')))
    return { setup: found?.setup ?? [], verify: ['make test'] };
  return found ?? { setup: [], verify: [] };
}

async function node({ has, read }: Top): Promise<Commands | undefined> {
  const test = asText(asObject(parseObject(await read('package.json')).scripts).test);
  if (!test || test.includes('no test specified')) return undefined;
  if (has('pnpm-lock.yaml'))
    return { setup: ['corepack pnpm install --frozen-lockfile'], verify: ['corepack pnpm test'] };
  if (has('yarn.lock')) {
    const frozen = has('.yarnrc.yml') ? '--immutable' : '--frozen-lockfile';
    return { setup: [`corepack yarn install ${frozen}`], verify: ['corepack yarn test'] };
  }
  if (has('bun.lock') || has('bun.lockb'))
    return { setup: ['bun install --frozen-lockfile'], verify: ['bun run test'] };
  const locked = has('package-lock.json') || has('npm-shrinkwrap.json');
  return { setup: [locked ? 'npm ci' : 'npm install --no-package-lock'], verify: ['npm test'] };
}

async function python({ has, read }: Top): Promise<Commands | undefined> {
  const requirements = ['requirements.txt', 'requirements-dev.txt'].filter(has);
  const texts = await Promise.all(['pyproject.toml', 'setup.cfg', 'tox.ini', ...requirements].map(read));
  if (!has('pytest.ini') && !has('conftest.py') && !texts.some((text) => text.includes('pytest')))
    return undefined;
  if (has('uv.lock')) return { setup: ['uv sync --frozen'], verify: ['uv run pytest'] };
  if (has('poetry.lock')) return { setup: ['poetry install'], verify: ['poetry run pytest'] };
  const isPackage = has('setup.py') || /^\[(project|build-system)\]/m.test(texts[0] ?? '');
  const wanted = ['pytest', ...requirements.map((file) => `-r ${file}`), ...(isPackage ? ['-e .'] : [])];
  // The sandbox's own Python is read-only.
  return {
    setup: ['python3 -m venv .venv', `.venv/bin/pip install ${wanted.join(' ')}`],
    verify: ['.venv/bin/pytest'],
  };
}
