import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { cli, ISSUE, openScene, playSample, PROJECT, runsOf } from '../../test/e2e/scene.js';
import { cacheClaudeCode } from '../../test/runtime/cache.js';
import { millisecondsOf } from './timing.js';

const REQUESTS = { triage: 12, code: 17, review: 17, fix: 17 };
const KILOBYTES = { triage: 12, code: 22, review: 30, fix: 14, retro: 20 };

/** The agent's file, the task message and every skill of its harness, opened or not. Sub-agents too. */
function instructionBytes(agent) {
  const builtin = (path) => join(PROJECT, 'builtin', path);
  const harness = parse(readFileSync(builtin(`harness/${agent}.yaml`), 'utf8'));
  const skills = harness.skills.flatMap((skill) =>
    readdirSync(builtin(skill), { recursive: true }).map((file) => join(skill, file)),
  );
  const files = [harness.agent, 'prompts/task.md', ...skills].filter((file) => file.endsWith('.md'));
  return files.reduce((sum, file) => sum + statSync(builtin(file)).size, 0);
}

export async function* measure() {
  await cacheClaudeCode();
  const { repo, actions, model, home, close } = await openScene({ script: playSample() });
  repo.openIssue(ISSUE);
  for (const result of await actions.drain()) {
    const [agent, ending] = runsOf([result])[0].split(': ');
    if (ending !== 'success') throw new Error(result.log);
    const api = result.requests.filter(({ kind }) => kind === 'rest' || kind === 'graphql');
    const first = model.requests.find(({ at }) => at > result.start);
    yield {
      label: `${agent}: API requests, in a repository with none of our labels`,
      value: api.length,
      most: REQUESTS[agent],
    };
    yield {
      label: "  event to the model's first request (Claude Code)",
      value: (first.at - result.start) / 1000,
      most: 2,
      unit: 's',
    };
  }
  for (const [agent, most] of Object.entries(KILOBYTES)) {
    yield {
      label: `${agent}: instructions, with every skill open`,
      value: instructionBytes(agent) / 1000,
      most,
      unit: 'KB',
    };
  }
  const demo = await millisecondsOf(async () => {
    const { code, stderr } = await cli(['demo'], { cwd: home, env: { HOME: home } });
    if (code !== 0) throw new Error(stderr);
  });
  yield { label: 'fullsend demo', value: demo / 1000, most: 15, unit: 's' };
  await close();
}
