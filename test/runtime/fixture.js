import { join } from 'node:path';
import { providersOf } from '../../src/inference/providers.js';
import { renderPrompt } from '../../src/run/prompts.js';
import { decideRoster } from '../../src/runtime/roster/roster.js';
import { RUNTIMES } from '../../src/runtime/runtimes.js';
import { accessTo, BUDGET } from '../inference/access.js';
import { afterTest, folderWith, INSTALL_ROOT, openSandbox, quietLog } from '../sandbox/fixture.js';
import { startModel } from '../world/model.js';

const builtinDir = join(INSTALL_ROOT, 'builtin');

export const AGENT = { name: 'triage', description: '', prompt: 'You sort the post.' };

/** The roster for settings that are each given once, in a place called `test`. */
export function rosterOf(values, environment, { inference, aliases = {}, ...wishes } = {}) {
  const keys = ['runtime', 'model', 'effort', 'tools'];
  const settings = Object.fromEntries(
    keys.map((key) => [key, values[key] && { value: values[key], source: 'test' }]),
  );
  const providers = providersOf({ environment, config: { inference, budget: BUDGET } });
  return decideRoster(
    { settings, plugins: [], subagents: { personas: [], models: {} }, delegates: true, ...wishes },
    { runtimes: RUNTIMES, providers, preferred: inference?.provider, aliases },
  );
}

/** The real CLI, in the real sandbox, against the scripted model. */
export async function converse(script, { provider, environment, instructions, files, ...settings }) {
  const model = await startModel(script);
  afterTest(model.close);
  const variables = { ...model.envOf[provider], ...environment };
  const { roster, problems } = rosterOf(settings, variables);
  if (!roster) throw new Error(problems.join('\n'));

  const agent = { ...AGENT, model: roster.model, tools: roster.tools };
  const installed = await roster.runtime.install(
    { agent, effort: roster.effort, subagents: [], skills: [], plugins: [], ...instructions },
    {
      environment: variables,
      builtinDir,
      render: (...given) => renderPrompt(builtinDir, ...given),
      scratch: await folderWith(),
      log: quietLog,
    },
  );
  const opened = await openSandbox({
    root: await folderWith({ 'repo/README.md': 'Hello', ...files }),
    readOnly: installed.mounts,
    network: { model: await accessTo(roster.endpoint) },
  });
  const transcript = [];
  const conversation = installed.open({
    ...opened,
    connection: roster.endpoint,
    cwd: '/sandbox/repo',
    transcribe: (line) => transcript.push(line),
  });
  const calls = () => opened.trace.events.filter(({ type }) => type === 'tool_call');
  return { ...opened, ...conversation, requests: model.requests, transcript, calls, model: roster.model };
}
