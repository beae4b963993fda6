import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findEntry } from '../../config/config.js';
import { USUAL_WORKFLOW } from '../../config/workflow.js';
import { parseYaml, valueAt } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { asList, asText } from '../../domain/json.js';
import { CHECKS_WORKFLOW } from '../../spec/checks/published.js';
import { INTERFACES, REQUIREMENTS } from '../../spec/records/files.js';
import { callersIn, isMain, readWorkflows, WORKFLOWS, type Caller } from '../callers.js';
import type { Draft } from '../edit/draft.js';
import { deleteIn, edited, setIn, type Edit } from '../edit/yaml-edit.js';
import { readTemplate } from '../templates.js';
import { APP_KEY } from './caller-text.js';
import type { Choices } from './choices.js';
import { commandsFor, type Commands } from './commands.js';

export const SCHEDULE_WORKFLOW = 'fullsend-spec-schedule.yml';
export const REQUIRED_CHECK = 'fullsend-spec';
/** By this the scheduler tells a run that is queued or at work from one that was lost. */
export const RUN_NAME =
  'fullsend #${{ github.event.issue.number || github.event.pull_request.number || inputs.number }} ${{ github.event.label.name || inputs.agent }}';

const SHARED_INPUTS = [
  ...['app-id', 'private-key', 'github-token', 'fullsend-dir'],
  ...['app_id', 'mint_url', 'fullsend_dir', 'runner_image'],
];
const SKILL = 'skills/spec-drafting/SKILL.md';

interface Site {
  draft: Draft;
  choices: Choices;
  installRoot: string;
}

/** Switches the loop on in the files that are there, and returns the files that it adds. */
export async function draftSpecLoop(site: Site): Promise<{ path: string; text: string }[]> {
  const { draft, choices, installRoot } = site;
  const commands = await commandsFor(draft, choices);
  const caller = await mainCaller(draft);
  await draft.set(caller.workflow.path, ['run-name'], RUN_NAME);
  await switchOn(draft, commands, caller);

  const skill = await readFile(join(installRoot, 'builtin', SKILL), 'utf8');
  return [
    { path: `${WORKFLOWS}/${CHECKS_WORKFLOW}`, text: await checksText(site, commands) },
    { path: `${WORKFLOWS}/${SCHEDULE_WORKFLOW}`, text: await scheduleText(site, caller) },
    { path: `.agents/${SKILL}`, text: skill },
    ...[REQUIREMENTS, INTERFACES].map((folder) => ({ path: `${folder}/.gitkeep`, text: '' })),
  ];
}

async function mainCaller(draft: Draft): Promise<Caller> {
  const caller = (await readWorkflows(draft)).flatMap(callersIn).find(isMain);
  if (caller) return caller;
  throw new FullsendError(
    `No workflow in ${WORKFLOWS} starts the agents.`,
    'Run `fullsend init` without --spec first.',
  );
}

/** What a person has set stays. Every repository can merge in `strict` mode, and only some have a queue. */
async function switchOn(draft: Draft, { setup, verify }: Commands, { workflow }: Caller): Promise<void> {
  const file = await draft.configFile();
  const { data } = parseYaml((await draft.read(file)) ?? '', file);
  const tests = (await draft.list('')).includes('test') ? 'test/**' : 'tests/**';
  const usual = {
    merge: 'strict',
    test_command: verify.join(' && ') || 'npm test',
    junit: ['reports/*.xml'],
    test_paths: [tests],
  };
  if (valueAt(data, ['spec_loop'])) await draft.set(file, ['spec_loop', 'enabled'], true);
  else await draft.set(file, ['spec_loop'], { enabled: true, ...(await unlessPreset(usual, draft)) });

  const name = workflow.path.slice(WORKFLOWS.length + 1);
  if (name !== USUAL_WORKFLOW) await draft.set(file, ['workflow'], name);

  // It has to run the tests, and must not be held to passing them.
  if (setup.length > 0 && findEntry(await draft.config(), 'test-author')?.origins.length === 1) {
    await draft.set(file, ['agents', asList(valueAt(data, ['agents'])).length], {
      name: 'test-author',
      harness: { setup },
    });
  }
}

async function unlessPreset(settings: object, draft: Draft): Promise<object> {
  const file = await draft.configFile('config.base');
  const { data } = parseYaml((await draft.read(file)) ?? '', file);
  return Object.fromEntries(
    Object.entries(settings).filter(([key]) => valueAt(data, ['spec_loop', key]) === undefined),
  );
}

async function checksText({ draft, installRoot }: Site, { setup }: Commands): Promise<string> {
  const name = CHECKS_WORKFLOW;
  const steps = ['jobs', 'checks', 'steps'];
  let text = await readTemplate(installRoot, name);
  if (draft.folder !== '.fullsend')
    text = setIn({ name, text }, [...steps, 2, 'with', 'fullsend-dir'], draft.folder);
  return setup.length > 0
    ? setIn({ name, text }, [...steps, 1, 'run'], setup.join(' && '))
    : deleteIn({ name, text }, [...steps, 1]);
}

/** The scheduler believes only markers that its own identity wrote, so it is given the agents'. */
async function scheduleText({ installRoot }: Site, caller: Caller): Promise<string> {
  const { workflow, inputs, passed, reusable, job } = caller;
  const name = SCHEDULE_WORKFLOW;
  const at = ['jobs', 'schedule'];
  const shared = Object.entries(inputs).filter(([key]) => SHARED_INPUTS.includes(key));
  const edits: Edit[] = [
    [['on', 'workflow_run', 'workflows', 0], asText(workflow.data.name) ?? workflow.path],
  ];
  if (reusable) {
    edits.push([[...at, 'uses'], asText(job.uses)?.replace(reusable.file, 'reusable-spec-schedule.yml')]);
    edits.push([['permissions', 'id-token'], 'write']);
    if (APP_KEY in passed) edits.push([[...at, 'secrets', APP_KEY], passed[APP_KEY]]);
    else if (job.secrets === 'inherit') edits.push([[...at, 'secrets'], job.secrets]);
  }
  for (const [key, value] of shared)
    edits.push([[...at, ...(reusable ? [] : ['steps', 0]), 'with', key], value]);
  for (const key of reusable ? ['runs-on', 'steps'] : []) edits.push([[...at, key], undefined]);
  return edited({ name, text: await readTemplate(installRoot, name) }, edits);
}
