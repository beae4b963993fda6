// Writes the reusable workflow of each built-in agent: reusable-dispatch.yml, narrowed to that agent.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';

const folder = new URL('../.github/workflows/', import.meta.url);
const dispatch = parse(readFileSync(new URL('reusable-dispatch.yml', folder), 'utf8'));
const { inputs: declared, secrets } = dispatch.on.workflow_call;
const inputs = Object.fromEntries(Object.entries(declared).filter(([name]) => name !== 'only'));

const AGENTS = ['triage', 'code', 'review', 'fix', 'retro', 'prioritize'];

// What the Go implementation's callers of a single agent pass.
const GO_INPUTS = {
  event_payload: { type: 'string', description: 'JSON that holds the number' },
  pr_number: { type: 'string', description: 'The same as `number`' },
  event_type: { type: 'string', description: 'Not needed' },
  trigger_source: { type: 'string', description: 'Not needed' },
};
const PAYLOAD = "fromJSON(inputs.event_payload || '{}')";
const NUMBER = `inputs.number || inputs.pr_number || ${PAYLOAD}.pull_request.number || ${PAYLOAD}.issue.number`;

function passOn(context, names) {
  return Object.fromEntries(Object.keys(names).map((name) => [name, `\${{ ${context}.${name} }}`]));
}

for (const agent of AGENTS) {
  const workflow = {
    name: `fullsend ${agent}`,
    on: { workflow_call: { inputs: { ...inputs, ...GO_INPUTS }, secrets } },
    permissions: {},
    jobs: {
      [agent]: {
        uses: '$/.github/workflows/reusable-dispatch.yml',
        permissions: dispatch.jobs.agent.permissions,
        with: { only: agent, ...passOn('inputs', inputs), number: `\${{ format('{0}', ${NUMBER}) }}` },
        secrets: passOn('secrets', secrets),
      },
    },
  };
  writeFileSync(
    new URL(`reusable-${agent}.yml`, folder),
    `# Generated from reusable-dispatch.yml by scripts/workflows.js.\n${stringify(workflow, { lineWidth: 0 })}`,
  );
}
