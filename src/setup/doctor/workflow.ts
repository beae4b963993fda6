import { posix } from 'node:path';
import { valueAt } from '../../config/yaml.js';
import { asList, asObject } from '../../domain/json.js';
import { configGate } from '../../route/gates.js';
import { ciNames, isFromGo, isMain, nameOf, WORKFLOWS, type Caller } from '../callers.js';
import { modelCaller } from '../templates.js';
import { orOk, problem, warning, type Examination, type Verdict } from './check.js';
import { identityOf } from './identity.js';

export async function workflow(examination: Examination): Promise<Verdict[]> {
  const { callers, workflows } = examination;
  const [first, second] = callers.filter((caller) => isMain(caller) && routesAll(caller));
  const broken = workflows.find(
    ({ path, data }) => posix.basename(path).startsWith('fullsend') && !data.jobs,
  );
  if (broken)
    return [
      problem(
        `${broken.path} cannot be read as a workflow.`,
        'Correct its YAML, or delete it and run `fullsend init`.',
      ),
    ];
  if (callers.length === 0)
    return [problem(`No workflow in ${WORKFLOWS} calls fullsend.`, 'Run `fullsend init`.')];
  const fromGo = callers
    .filter(isFromGo)
    .map(({ workflow }) =>
      warning(`${workflow.path} is written for the Go implementation.`, 'Run `fullsend migrate`.'),
    );
  const twice =
    first &&
    second &&
    warning(
      `Both ${nameOf(first)} and ${nameOf(second)} call fullsend, so an agent may run twice.`,
      'Keep one.',
    );
  return orOk(
    [...fromGo, twice, ...(first ? await triggers(first, examination) : [])],
    `fullsend is called by ${callers.map(nameOf).join(', ')}.`,
  );
}

async function triggers(caller: Caller, examination: Examination): Promise<(Verdict | false)[]> {
  const { config, workflows, installRoot } = examination;
  const { path, triggers: events } = caller.workflow;
  const model = await modelCaller(installRoot, false);
  const absent = Object.keys(model.workflow.triggers).filter(
    (event) => !(event in events) && !(event === 'pull_request' && 'pull_request_target' in events),
  );
  const inputs = asObject(valueAt(events, ['workflow_dispatch', 'inputs']));
  const handsOff = config.workflow ?? ['agent', 'number', 'handoff'].every((name) => name in inputs);
  const heard = asList(valueAt(events, ['workflow_run', 'workflows']));
  const unheard = ciNames(workflows).filter((name) => !heard.includes(name));
  const fixesCi = config.fix_on.includes('ci') && !configGate('fix', config) && 'workflow_run' in events;
  return [
    absent.length > 0 &&
      warning(
        `${path} does not start on ${absent.join(', ')}.`,
        `Copy what you want from the \`on:\` of ${installRoot}/workflows/fullsend.yml.`,
      ),
    !handsOff &&
      (await identityOf(caller, examination)) === 'token' &&
      problem(
        `With GITHUB_TOKEN, agents hand work on by starting ${path}, which lacks the inputs for that.`,
        'Give its `workflow_dispatch` the inputs `agent`, `number` and `handoff`.',
      ),
    fixesCi &&
      unheard.length > 0 &&
      warning(
        `A failure of ${unheard.join(', ')} starts no fix.`,
        `If it should, add it to \`workflow_run.workflows\` in ${path}.`,
      ),
  ];
}

/** Agents run from the default branch, whatever this checkout holds. */
export async function defaultBranch({ admin, draft, callers }: Examination): Promise<Verdict[]> {
  const repository = await admin();
  const [head, { defaultBranch: branch, isPublic }] = await Promise.all([
    repository.head(),
    repository.profile(),
  ]);
  const paths = new Set([...callers.map(({ workflow }) => workflow.path), await draft.configFile()]);
  const found = [...paths].map(async (path) => {
    const [here, there] = await Promise.all([draft.read(path), head.read(path)]);
    if (here?.replaceAll('\r', '') === there?.replaceAll('\r', '')) return undefined;
    return there === undefined
      ? problem(
          `${path} is not on ${branch}, so it has no effect yet.`,
          'Commit it, and push or merge it there.',
        )
      : warning(`${path} differs on ${branch}, and that one counts.`, 'Pull, or push or merge your change.');
  });
  const blocked = callers
    .filter(({ workflow }) => isPublic && 'pull_request_target' in workflow.triggers)
    .map(({ workflow }) =>
      warning(
        `${workflow.path} starts on pull_request_target, which public repositories block by default.`,
        'Rename it to pull_request, or allow it in an Actions policy.',
      ),
    );
  return orOk([...(await Promise.all(found)), ...blocked], `${branch} has the files that were checked.`);
}

function routesAll({ reusable }: Caller): boolean {
  return !reusable || reusable.file === 'reusable-dispatch.yml';
}
