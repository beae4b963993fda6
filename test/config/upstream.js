import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const installRoot = join(import.meta.dirname, '../..');

export function sha256(text) {
  return createHash('sha256').update(text).digest('hex');
}

export function treeHash(files) {
  const lines = Object.entries(files).map(([path, text]) => `${path}:${sha256(text)}\n`);
  return sha256(lines.sort().join(''));
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export const SHARED = {
  'harness/lint.yaml': `agent: agents/lint.md
role: review
trigger: event.transition.kind == "opened"
pre_script: scripts/pre.sh
skills: [skills/style]
overlays:
  - when: event.actor.kind == "bot"
    skills: [skills/bots]
`,
  'agents/lint.md': 'Lint it.\n',
  'scripts/pre.sh': '#!/bin/sh\n. "$(dirname "$0")/lib/common.sh"\n',
  'scripts/lib/common.sh': 'true\n',
  'skills/style/SKILL.md': 'Style.\n',
  'skills/bots/SKILL.md': 'Bots.\n',
};

let made = 0;

/** A repository of shared agents on the fake GitHub, and a configuration folder on disk whose `lint` extends it. */
export function upstream(github, scratch, { files = {}, ref } = {}) {
  const name = `acme/agents${++made}`;
  const all = { ...SHARED, ...files };
  const repo = github.addRepo(name, { files: all });
  const home = mkdtempSync(join(scratch, 'user-'));
  const { apiUrl, serverUrl, token } = repo.connection();
  const environment = {
    GITHUB_API_URL: apiUrl,
    GITHUB_SERVER_URL: serverUrl,
    FULLSEND_CACHE_DIR: join(home, 'cache'),
  };
  const prefix = `${serverUrl}/${name}/`;
  const root = `${prefix}blob/${ref ?? repo.sha('main')}`;
  const base = `${root}/harness/lint.yaml#sha256=${sha256(all['harness/lint.yaml'])}`;
  const fullsendDir = join(home, '.fullsend');
  const own = {
    'config.yaml': `agents: [harness/lint.yaml]\nallowed_remote_resources: [${prefix}]\n`,
    'harness/lint.yaml': `base: ${base}\n`,
  };
  writeFiles(fullsendDir, own);

  /** As a new process would open it. */
  async function open({ offline } = {}) {
    // Loaded here, so that a benchmark can use the rest without compiling the source.
    const { loadConfig } = await import('../../src/config/config.js');
    const { directoryReader, sourcesOnDisk } = await import('../../src/config/files.js');
    const fetchedDir = mkdtempSync(join(home, 'fetched-'));
    const onDisk = sourcesOnDisk({ fullsendDir, installRoot, environment, token: () => token, offline });
    const sources = { ...onDisk, fetched: directoryReader(fetchedDir) };
    return { config: (await loadConfig(sources)).config, sources, fullsendDir, fetchedDir };
  }
  return {
    repo,
    home,
    own,
    prefix,
    root,
    base,
    fullsendDir,
    token,
    environment,
    open,
    write: (more) => writeFiles(fullsendDir, more),
  };
}
