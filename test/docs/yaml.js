import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { validate as validateCase } from '../../generated/eval-case.js';
import { validate as validateRequirement } from '../../generated/requirement.js';
import { readEndpoints } from '../../src/config/network/endpoints.js';
import { readProvider } from '../../src/config/network/provider.js';
import { parseYaml } from '../../src/config/yaml.js';
import { validateFiles } from '../../src/validate/files.js';
import { errorsIn } from '../workflows/parser.js';
import { read, ROOT } from './pages.js';

const keysOf = (schema) => Object.keys(JSON.parse(read(`schemas/${schema}.schema.json`)).properties);
const [CONFIG_KEYS, HARNESS_KEYS] = [keysOf('config'), keysOf('harness')];
const ACTION_INPUTS = Object.keys(parse(read('action.yml')).inputs);

const problems = (diagnostics) => diagnostics.map(({ problem }) => problem);
const schemaProblems = (validate, data) => (validate(data) ? [] : validate.errors);

async function validated(name, text) {
  const file = join(mkdtempSync(join(tmpdir(), 'docs-')), name);
  writeFileSync(file, text.replace('#sha256=HASH', `#sha256=${'0'.repeat(64)}`));
  return problems(await validateFiles([file], ROOT));
}

/** GitHub's parser does not know an action's inputs. */
async function workflowProblems(workflow) {
  const unknown = Object.values(workflow.jobs)
    .flatMap(({ steps = [] }) => steps.filter(({ uses }) => uses?.startsWith('fullsend-ai/fullsend@')))
    .flatMap((step) => Object.keys(step.with ?? {}).filter((input) => !ACTION_INPUTS.includes(input)));
  return [...(await errorsIn(stringify(workflow))), ...unknown.map((input) => `There is no input ${input}.`)];
}

function jobProblems(job) {
  const check = { 'runs-on': 'ubuntu-24.04', steps: [{ run: 'true' }], ...job };
  return workflowProblems({ on: 'push', jobs: { check } });
}

/** Warnings count too. A part of a harness or of a workflow is checked inside the least that makes it whole. */
export async function problemsInYaml(text) {
  const data = parse(text, { merge: true });
  if (Array.isArray(data)) return jobProblems({ steps: data });
  const keys = Object.keys(data ?? {});
  const has = (key) => keys.includes(key);
  if (has('jobs')) return workflowProblems(data);
  if (has('permissions') || has('steps')) return jobProblems(data);
  if (has('expect')) return schemaProblems(validateCase, data);
  if (has('applies_to')) return schemaProblems(validateRequirement, data);
  if (has('endpoints')) return problems(readEndpoints(parseYaml(text, 'profile.yaml')).warnings);
  if (has('credentials')) return problems(readProvider(parseYaml(text, 'provider.yaml'), false).warnings);
  if (has('agent') || has('base')) return validated('harness.yaml', text);
  if (keys.length > 0 && keys.every((key) => CONFIG_KEYS.includes(key)))
    return validated('config.yaml', text);
  if (keys.some((key) => HARNESS_KEYS.includes(key)))
    return validated('harness.yaml', `base: builtin:triage\n${text}`);
  return ['This is no config, harness, workflow or other file that this test knows.'];
}
