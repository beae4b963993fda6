import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { BUILTIN_ROLES } from '../../src/domain/names.js';
import { calledWorkflow } from '../world/workflows.js';
import { GO_CALLER, goAgentCaller, GRANT } from './callers.js';
import { errorsIn } from './parser.js';

const AGENTS = Object.keys(BUILTIN_ROLES);
const LEVELS = ['none', 'read', 'write'];

function read(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

function filesIn(folder) {
  const names = readdirSync(new URL(`../../${folder}`, import.meta.url));
  return names.map((name) => [`${folder}/${name}`, read(`${folder}/${name}`)]);
}

const OURS = [...filesIn('.github/workflows'), ...filesIn('workflows')];
const ALL = [
  ...OURS,
  ["the Go implementation's caller", GO_CALLER],
  ...AGENTS.map((agent) => [`its caller of ${agent}`, goAgentCaller(agent)]),
];

/** GitHub refuses to start a run that has any of these, even in a job that would be skipped. */
function excesses(workflow, granted) {
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    const asked = job.permissions ?? workflow.permissions;
    const over = Object.keys(granted ? asked : {}).filter(
      (scope) => LEVELS.indexOf(asked[scope]) > LEVELS.indexOf(granted[scope] ?? 'none'),
    );
    return [
      ...over.map((scope) => `${id}: ${scope}`),
      ...(job.uses ? excesses(calledWorkflow(job.uses), asked) : []),
    ];
  });
}

describe.each(ALL)('%s', (_, content) => {
  test("passes GitHub's parser, with the workflows that it calls", async () => {
    expect(await errorsIn(content)).toEqual([]);
  });

  test('grants all that its nested jobs ask for', () => {
    expect(excesses(parse(content))).toEqual([]);
  });
});

test('those checks find an undeclared input and a grant that is too small', async () => {
  expect(await errorsIn(GO_CALLER.replace('event_action:', 'event_akshun:'))).toEqual([
    expect.stringContaining('event_akshun'),
  ]);
  expect(excesses(calledWorkflow('reusable-agent.yml'), { ...GRANT, contents: 'read' })).toEqual([
    'publish: contents',
    'combined: contents',
  ]);
});

test.each(OURS)('%s holds only wiring', (_, content) => {
  const { inputs } = parse(read('action.yml'));
  for (const step of Object.values(parse(content).jobs).flatMap(({ steps = [] }) => steps)) {
    if (step.run) expect(step.run).not.toMatch(/\$\{\{|\n/);
    else if (!['$/dist', 'fullsend-ai/fullsend@v1'].includes(step.uses))
      expect(step.uses).toMatch(/@[0-9a-f]{40}$/);
    else expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
  }
});

describe('the jobs of one run', () => {
  const dispatch = calledWorkflow('reusable-dispatch.yml');
  const { on, jobs } = calledWorkflow('reusable-agent.yml');
  const secretsOf = (job) => [...new Set(JSON.stringify(job).match(/(?<=secrets\.)\w+/g))].sort();

  test('Run can write nothing, and is given no App key and no mint', () => {
    const writable = Object.keys(jobs.run.permissions).filter(
      (scope) => jobs.run.permissions[scope] !== 'read',
    );
    expect(writable).toEqual(['id-token']);
    expect(JSON.stringify(jobs.run)).not.toMatch(/private.key|mint|app.id/i);
  });

  test('Route may read its own run, which in a private repository takes a permission', () => {
    expect(dispatch.jobs.route.permissions.actions).toBe('read');
  });

  test('Route and Publish are given no model credential', () => {
    expect(secretsOf(dispatch.jobs.route)).toEqual(['FULLSEND_PRIVATE_KEY', 'JIRA_TOKEN', 'JIRA_USER_EMAIL']);
    expect(secretsOf(jobs.publish)).toEqual([
      'FULLSEND_GITHUB_RUNNER_SECRETS',
      'FULLSEND_PRIVATE_KEY',
      'JIRA_TOKEN',
      'JIRA_USER_EMAIL',
      'OTEL_EXPORTER_OTLP_HEADERS',
      'OTEL_EXPORTER_OTLP_TRACES_HEADERS',
    ]);
  });

  test('every secret that a caller may pass reaches a job', () => {
    const declared = Object.keys(dispatch.on.workflow_call.secrets).sort();
    expect(secretsOf(dispatch.jobs.agent)).toEqual(declared);
    expect(Object.keys(on.workflow_call.secrets).sort()).toEqual(declared);
    expect(secretsOf(jobs.combined)).toEqual(declared);
  });

  test('runs queue per agent and number, and nothing joins a group before Route has decided', () => {
    const groups = [dispatch, dispatch.jobs.route, dispatch.jobs.agent].map(({ concurrency }) => concurrency);
    expect(groups).toEqual([
      undefined,
      undefined,
      { group: expect.stringMatching(/agent.*number/), queue: 'max' },
    ]);
  });
});
