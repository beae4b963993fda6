// One repository as both sides find it, with a maintainer's command waiting.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../../../test/e2e/scene.js';
import { startNamedGitHub } from './front.js';
import { installSandbox } from './sandbox.js';

/** Those that an earlier run would have made. */
const LABELS = `needs-info ready-to-code duplicate feature question not-planned pr-open blocked triaged bug
  ready-for-triage ready-for-review ready-for-merge requires-manual-review rejected`.split(/\s+/);
const MODULES = Array.from({ length: 200 }, (_, index) => [
  `src/part-${index % 10}/module-${index}.js`,
  Array.from({ length: 100 }, (_, line) => `export const value${line} = ${index * line};\n`).join(''),
]);
const FILES = {
  ...Object.fromEntries(MODULES),
  'pages.mjs': 'export function pageCount(total, pageSize) {\n  return Math.floor(total / pageSize);\n}\n',
  '.fullsend/config.yaml': 'version: "1"\nroles: [triage, coder, review, fix, retro, prioritize]\n',
};

export async function openWorld(setting, { side, scenario, latencyMs }) {
  const { agent, arrange, files, instruction = '', result, work } = scenario;
  const named = await startNamedGitHub(setting);
  const { github } = named;
  const caller = readFileSync(join(PROJECT, 'workflows', side.caller));
  const repo = github.addRepo('acme/widgets', {
    labels: LABELS,
    files: { ...FILES, ...files, '.github/workflows/fullsend.yml': caller },
  });
  const number = arrange(repo);
  repo.comment(number, `/fs-${agent} ${instruction}`.trim());
  const sandbox = installSandbox(setting, { result: result?.(side.name, repo), work: work?.(side.name) });
  github.settings.latencyMs = latencyMs;
  return {
    ...{ setting, github, repo, number, sandbox, agent },
    event: github.takeEvents().at(-1),
    env: named.env,
    // The Go implementation names no level, and expects to be able to write.
    mintUrl: github.addMint({ defaultLevel: 'write' }),
    close() {
      sandbox.remove();
      return named.close();
    },
  };
}
