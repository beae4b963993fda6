import { fileURLToPath } from 'node:url';
import { loadConfig } from '../../src/config/config.js';
import { directoryReader } from '../../src/config/files.js';
import { loadHarness } from '../../src/config/harness.js';
import { filingKey, withMarkers, writeMarker } from '../../src/state/markers.js';
import { stateMarker } from '../../src/state/state.js';

export const BUILTIN = fileURLToPath(new URL('../../builtin', import.meta.url));
export const REPO = 'acme/widgets';
export const OUTCOME_ID = '0123456789abcdef';
export const US = { author: { login: 'github-actions[bot]', bot: true }, ours: true };

/** The config, harness and settings that an agent gets from this `config.yaml` and the files beside it. */
export async function configure(agent, yaml = '', files = {}) {
  const repo = async (path) => (path === 'config.yaml' ? yaml : files[path]);
  const sources = { repo, builtin: directoryReader(BUILTIN), label: '.fullsend' };
  const { config } = await loadConfig(sources);
  const { harness, warnings } = await loadHarness(agent, config, sources);
  return { config, harness, warnings, settings: harness.env?.runner ?? {} };
}

export function listing(number, fields = {}) {
  return {
    repo: REPO,
    number,
    url: `https://github.com/${REPO}/issues/${number}`,
    kind: 'issue',
    state: 'open',
    title: 'Export drops the last page',
    body: '',
    labels: [],
    author: { login: 'reporter', bot: false },
    ours: false,
    ...fields,
  };
}

export function thread(fields = {}) {
  const labels = ['area/API', 'enhancement', 'stale', 'bug', 'ready-to-code'];
  return {
    ...listing(fields.number ?? 7),
    repository: {
      defaultBranch: 'main',
      isPublic: true,
      labels: labels.map((name) => ({ name, description: '' })),
    },
    assignees: [],
    comments: [],
    closedBy: [],
    pull: undefined,
    ...fields,
  };
}

export function comment(body, fields = {}) {
  const author = { login: 'reporter', bot: false };
  return { id: 1, url: '', body, createdAt: '2030-01-01T00:00:00Z', author, ours: false, ...fields };
}

export function stateComment(agent, state) {
  return comment(withMarkers([stateMarker({ comments: [] }, agent, state).marker], 'Done.'), US);
}

/** The fields of an issue as the effect with this id files it. */
export function filedAs(id, { run = OUTCOME_ID, text = 'Text.' } = {}) {
  return { ...US, body: withMarkers([writeMarker(filingKey(run, id))], text) };
}

export function kinds({ effects }) {
  return effects.map(({ kind }) => kind);
}

export function effectOf({ effects }, kind) {
  return effects.find((effect) => effect.kind === kind);
}
