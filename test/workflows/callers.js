import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';

export function template(name) {
  return readFileSync(new URL(`../../workflows/${name}.yml`, import.meta.url), 'utf8');
}

export const GRANT = {
  actions: 'write',
  contents: 'write',
  'id-token': 'write',
  issues: 'write',
  packages: 'read',
  'pull-requests': 'write',
};

const GO_SECRETS = [
  'FULLSEND_GCP_WIF_PROVIDER',
  'FULLSEND_GCP_PROJECT_ID',
  'OTEL_EXPORTER_OTLP_HEADERS',
  'OTEL_EXPORTER_OTLP_TRACES_HEADERS',
  'FULLSEND_OPENAI_API_KEY',
  'FULLSEND_GITHUB_RUNNER_SECRETS',
  'JIRA_TOKEN',
  'JIRA_USER_EMAIL',
];

export function callerOf(name, { on, with: inputs, secrets = GO_SECRETS }) {
  const job = {
    uses: `fullsend-ai/fullsend/.github/workflows/reusable-${name}.yml@v1`,
    permissions: GRANT,
    with: inputs,
    secrets: Object.fromEntries(secrets.map((secret) => [secret, `\${{ secrets.${secret} }}`])),
  };
  return stringify({ name: 'fullsend', on, permissions: {}, jobs: { call: job } }, { lineWidth: 0 });
}

const GO_INPUTS = {
  install_mode: 'per-repo',
  mint_url: '${{ vars.FULLSEND_MINT_URL }}',
  gcp_region: '${{ vars.FULLSEND_GCP_REGION }}',
  project_number: '${{ vars.FULLSEND_PROJECT_NUMBER }}',
  runner_image: 'ubuntu-24.04',
  fullsend_ai_ref: 'v0',
  fullsend_version: '',
};

/** The triggers, inputs, secrets and grant of the Go implementation's caller. It cannot be dispatched. */
export const GO_CALLER = callerOf('dispatch', {
  on: {
    issues: { types: ['opened', 'edited', 'labeled'] },
    issue_comment: { types: ['created'] },
    pull_request_target: {
      types: ['opened', 'synchronize', 'ready_for_review', 'closed', 'labeled', 'unlabeled'],
    },
    pull_request_review: { types: ['submitted'] },
  },
  with: { ...GO_INPUTS, event_action: '${{ github.event.action }}', matrix: '', jira_base_url: '' },
});

/** And of its callers of a single agent. */
export function goAgentCaller(agent) {
  const names = ['event_type', 'source_repo', 'event_payload', 'trigger_source', 'pr_number', 'instruction'];
  return callerOf(agent, {
    on: {
      workflow_dispatch: { inputs: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) },
    },
    with: { ...GO_INPUTS, ...Object.fromEntries(names.map((name) => [name, `\${{ inputs.${name} }}`])) },
  });
}
