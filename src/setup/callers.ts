import { posix } from 'node:path';
import { parseYaml, valueAt, type KeyPath } from '../config/yaml.js';
import { asList, asObject, asText, isRecord } from '../domain/json.js';
import type { Tree } from './edit/draft.js';

export const WORKFLOWS = '.github/workflows';

/** The Go implementation's callers pass these, and nothing here needs them. */
export const GO_INPUTS = ['event_action', 'install_mode', 'fullsend_ai_ref', 'fullsend_version'];

const ACTION = /^fullsend-ai\/fullsend(\/dist)?@/i;
const REUSABLE =
  /^(?:fullsend-ai\/fullsend|\.)\/\.github\/workflows\/(reusable-(?:dispatch|triage|code|review|fix|retro|prioritize)\.yml)(?:@(.+))?$/i;

export interface Workflow {
  path: string;
  /** Empty if the file cannot be read. */
  data: Record<string, unknown>;
  /** By event, however `on` is spelt. */
  triggers: Record<string, unknown>;
}

/** A job that starts agents, through the action or a reusable workflow. */
export interface Caller {
  workflow: Workflow;
  id: string;
  job: Record<string, unknown>;
  reusable?: { file: string; ref: string | undefined };
  inputs: Record<string, unknown>;
  /** The step's variables, or the secrets that a reusable workflow is given. */
  passed: Record<string, unknown>;
  /** Where the `permissions` that apply to it are written, and what they are. */
  grant: { key: KeyPath; value: unknown };
}

export async function readWorkflows(tree: Tree): Promise<Workflow[]> {
  const names = (await tree.list(WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name)).sort();
  const paths = names.map((name) => posix.join(WORKFLOWS, name));
  return Promise.all(paths.map(async (path) => parseWorkflow((await tree.read(path)) ?? '', path)));
}

export function parseWorkflow(text: string, path: string): Workflow {
  try {
    const data = asObject(parseYaml(text, path).data);
    const events = asList(data.on).map((event) => [event, null]);
    return { path, data, triggers: isRecord(data.on) ? data.on : asObject(Object.fromEntries(events)) };
  } catch {
    return { path, data: {}, triggers: {} };
  }
}

export function callersIn(workflow: Workflow): Caller[] {
  // The Go implementation can vendor its reusable workflows, which call each other.
  if (posix.basename(workflow.path).startsWith('reusable-')) return [];
  return Object.entries(asObject(workflow.data.jobs)).flatMap(([id, written]): Caller | [] => {
    const job = asObject(written);
    const key = job.permissions === undefined ? ['permissions'] : ['jobs', id, 'permissions'];
    const common = { workflow, id, job, grant: { key, value: valueAt(workflow.data, key) } };
    const [, file, ref] = REUSABLE.exec(asText(job.uses) ?? '') ?? [];
    if (file)
      return {
        ...common,
        reusable: { file, ref },
        inputs: asObject(job.with),
        passed: asObject(job.secrets),
      };
    const step = asList(job.steps).map(asObject).find(startsAgents);
    if (!step) return [];
    const passed = { ...asObject(workflow.data.env), ...asObject(job.env), ...asObject(step.env) };
    return { ...common, inputs: asObject(step.with), passed };
  });
}

function startsAgents({ uses, with: inputs }: Record<string, unknown>): boolean {
  return ACTION.test(asText(uses) ?? '') && (asText(asObject(inputs).command) ?? 'auto') === 'auto';
}

/** Whether it answers events, and does not only run on a schedule or by hand. */
export function isMain({ workflow: { triggers } }: Caller): boolean {
  return Object.keys(triggers).some((event) => /^(issue|pull_request)/.test(event));
}

/** The entries of `wanted` that a `permissions` value does not cover. */
export function lacking(grant: unknown, wanted: Record<string, unknown>): [string, unknown][] {
  if (grant === 'write-all') return [];
  return Object.entries(wanted).filter(([scope, level]) => {
    const held = grant === 'read-all' ? 'read' : asObject(grant)[scope];
    return held !== 'write' && held !== level;
  });
}

/** What `workflow_run` has to say to hear of each workflow that tests a pull request. Its names are patterns. */
export function ciNames(workflows: Workflow[]): string[] {
  const tests = workflows.filter((workflow) => {
    const { triggers, path } = workflow;
    if (callersIn(workflow).length > 0 || /^fullsend[.-]/.test(posix.basename(path))) return false;
    const { branches, tags } = asObject(triggers.push);
    const onAnyBranch = [branches ?? (tags ? [] : '**')]
      .flat()
      .some((pattern) => pattern === '**' || pattern === '*');
    return 'pull_request' in triggers || ('push' in triggers && onAnyBranch);
  });
  const names = tests.map(({ data, path }) => asText(data.name) ?? path);
  return [...new Set(names.map((name) => name.replace(/[*?+[\]!\\]/g, '\\$&')))];
}

/** A commit in `uses:` could be either implementation's, so the inputs that only the Go one needs count too. */
export function isFromGo({ reusable, inputs }: Caller): boolean {
  return (
    reusable !== undefined && (/^v0\b/.test(reusable.ref ?? '') || GO_INPUTS.some((name) => name in inputs))
  );
}

export function nameOf({ workflow, id }: Caller): string {
  return `${workflow.path} (job ${id})`;
}
