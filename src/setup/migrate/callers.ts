import { diagnosticsOf, warningAt } from '../../config/diagnostic.js';
import { parseYaml } from '../../config/yaml.js';
import { asObject, asText } from '../../domain/json.js';
import { callersIn, GO_INPUTS, isFromGo, lacking, readWorkflows, type Caller } from '../callers.js';
import type { Edit } from '../edit/yaml-edit.js';
import { modelCaller } from '../templates.js';
import type { Migration } from './migration.js';

interface Update {
  change: string;
  values: Edit[];
}

const UPDATES: ((caller: Caller, model: Caller) => Update | false)[] = [
  release,
  grant,
  dispatch,
  goInputs,
  stopJob,
];

export async function updateCallers(migration: Migration): Promise<void> {
  const { draft, installRoot, changes, notes } = migration;
  const model = await modelCaller(installRoot, true);
  for (const caller of (await readWorkflows(draft)).flatMap(callersIn).filter(isFromGo)) {
    const file = caller.workflow.path;
    for (const { change, values } of UPDATES.flatMap((update) => update(caller, model) || [])) {
      try {
        for (const [key, value] of values) await draft.set(file, key, value);
        changes.push({ file, change });
      } catch (error) {
        notes.push(...diagnosticsOf(error, { file, line: 1 }));
      }
    }
    // The version that a pinned commit stood for.
    const text = ((await draft.read(file)) ?? '').replace(
      /(\/reusable-\w+\.yml@v1["']?) +# *v0[\d.]*(?=\r?$)/gm,
      '$1',
    );
    await draft.write(file, text);
    notes.push(...remarks(caller, text));
  }
}

function release({ id, reusable, job }: Caller, model: Caller): Update | false {
  const uses = String(model.job.uses).replace(/reusable-\w+\.yml/, reusable?.file ?? '');
  return uses !== job.uses && { change: `It calls ${uses}.`, values: [[['jobs', id, 'uses'], uses]] };
}

/** On the job, so that the workflow's other jobs gain nothing. */
function grant({ id, job, grant: { value } }: Caller, model: Caller): Update | false {
  const missing = lacking(value, asObject(model.grant.value));
  const key = ['jobs', id, 'permissions'];
  const values: Edit[] =
    typeof job.permissions === 'object'
      ? missing.map(([scope, level]) => [[...key, scope], level])
      : [[key, model.grant.value]];
  const names = missing.map(([scope, level]) => `${scope}: ${String(level)}`).join(', ');
  return (
    missing.length > 0 && { change: `It grants ${names}, without which GitHub would not start it.`, values }
  );
}

function dispatch({ id, reusable, workflow }: Caller, model: Caller): Update | false {
  if (
    reusable?.file !== 'reusable-dispatch.yml' ||
    'workflow_dispatch' in workflow.triggers ||
    workflow.data.on !== workflow.triggers
  )
    return false;
  const inputs = Object.entries(asObject(model.workflow.triggers.workflow_dispatch).inputs ?? {}).map(
    // Our reader gives every scalar as text.
    ([name, input]) =>
      [name, { ...asObject(input), ...('required' in asObject(input) && { required: true }) }] as const,
  );
  return {
    change: 'It can be started by hand, and by a hand-off.',
    values: [
      [['on', 'workflow_dispatch'], { inputs: Object.fromEntries(inputs) }],
      ...Object.entries(model.inputs).map(([name, value]): Edit => [['jobs', id, 'with', name], value]),
    ],
  };
}

function goInputs({ id, inputs }: Caller): Update | false {
  const names = GO_INPUTS.filter((name) => name in inputs);
  return (
    names.length > 0 && {
      change: `It no longer passes ${names.join(', ')}.`,
      values: names.map((name) => [['jobs', id, 'with', name], undefined]),
    }
  );
}

function stopJob({ workflow, reusable }: Caller): Update | false {
  const condition = asText(asObject(asObject(workflow.data.jobs)['stop-fix']).if);
  if (reusable?.file !== 'reusable-dispatch.yml' || !condition?.includes('/fs-fix-stop')) return false;
  return {
    change: 'The stop-fix job is gone: Route answers /fs-fix-stop.',
    values: [[['jobs', 'stop-fix'], undefined]],
  };
}

function remarks({ id, workflow: { path, triggers }, reusable }: Caller, text: string): Migration['notes'] {
  const { at } = parseYaml(text, path);
  const uses = at('jobs', id, 'uses');
  return [
    'pull_request_target' in triggers &&
      warningAt(
        at('on', 'pull_request_target'),
        'Public repositories block pull_request_target by default.',
        'There, rename it to pull_request; forks are then reviewed on `/fs-review`.',
      ),
    /^[0-9a-f]{40}$/.test(reusable?.ref ?? '') &&
      warningAt(
        uses,
        'This was pinned to a commit, and now follows a tag.',
        'Pin it again if you require that.',
      ),
    reusable?.ref === undefined &&
      warningAt(uses, 'The vendored reusable workflows are no longer called.', 'Delete them.'),
  ].filter((note) => note !== false);
}
