import { Document } from 'yaml';
import type { AgentSpec } from '#generated/agent-spec';
import { findEntry } from '../../config/config.js';
import { throwOnError } from '../../config/diagnostic.js';
import { readLayer } from '../../config/harness-layer.js';
import { loadHarness } from '../../config/harness.js';
import { parseYaml } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { isBuiltinAgent } from '../../domain/names.js';
import { expressionChecker } from '../../validate/expressions.js';
import { checkLayer } from '../../validate/layers.js';
import type { Draft } from '../edit/draft.js';
import { inline } from '../edit/yaml-layout.js';
import { schemaComment } from '../templates.js';
import { readAgentFile } from './agent-file.js';
import { checkName, setEntry } from './entries.js';
import { triggerFor } from './triggers.js';

export interface NewAgentFlags extends Omit<AgentSpec, 'timeout_minutes' | 'validation_loop'> {
  file?: string;
  timeoutMinutes?: number;
  validationLoop?: boolean;
  register?: boolean;
  force?: boolean;
}

type Spec = AgentSpec & { name: string; description: string };

export async function newAgent(draft: Draft, flags: NewAgentFlags, installRoot: string): Promise<string> {
  const spec = await settle(flags);
  const { name, runtime } = spec;
  const source = `harness/${name}.yaml`;
  const registers = flags.register !== false;
  const taken = findEntry(await draft.config(), name)?.source;
  if (registers && taken && taken !== source)
    throw new FullsendError(
      `There is already an agent named ${name}, from ${taken}.`,
      'Choose another name.',
    );
  if (runtime && !registers)
    throw new FullsendError(
      "--runtime goes in the agent's entry, which --no-register leaves out.",
      'Drop one of the two.',
    );

  const { trigger, when } = spec.trigger
    ? { trigger: spec.trigger, when: 'its trigger matches' }
    : triggerFor(spec.on ?? `command:/fs-${name}`);
  const harness = harnessText(spec, trigger);
  const prompt = `agents/${name}.md`;
  for (const [path, text] of [
    [source, harness],
    [prompt, await promptText(spec, draft)],
  ] as const) {
    if (!flags.force && (await draft.sources.repo(path)) !== undefined)
      throw new FullsendError(
        `${draft.inFolder(path)} exists.`,
        'Choose another name, or replace it with --force.',
      );
    await draft.write(draft.inFolder(path), text);
  }
  const layer = readLayer(parseYaml(harness, draft.inFolder(source)), { path: source });
  throwOnError(await checkLayer(layer, expressionChecker(installRoot)));
  if (!registers) return `To register it: fullsend agent add ${source}`;

  await setEntry(draft, name, { source, ...(runtime && { runtime }) });
  await loadHarness(name, await draft.config(), draft.sources);
  return [
    `Write its task in ${draft.inFolder(prompt)}. Once merged, ${name} runs when ${when}.`,
    `To try it here first: fullsend run ${name} --local --fullsend-dir ${draft.sources.label} "A task in words"`,
  ].join('\n');
}

/** A flag beats the file. */
async function settle({ file, timeoutMinutes, validationLoop, ...flags }: NewAgentFlags): Promise<Spec> {
  const saved = file ? await readAgentFile(file) : {};
  const given = Object.entries({
    ...flags,
    timeout_minutes: timeoutMinutes,
    validation_loop: validationLoop,
  });
  const spec: AgentSpec = {
    ...saved,
    ...((flags.on ?? flags.trigger) && { on: undefined, trigger: undefined }),
    ...Object.fromEntries(given.filter(([, value]: [string, unknown]) => value !== undefined)),
  };
  const { name } = spec;
  if (!name)
    throw new FullsendError('The agent has no name.', 'Give one, as in `fullsend agent new docs-check`.');
  checkName(name);
  if (isBuiltinAgent(name.toLowerCase()))
    throw new FullsendError(
      `${name} is a built-in agent.`,
      `Choose another name, or change it with \`base: builtin:${name.toLowerCase()}\` in a harness.`,
    );
  if (spec.on && spec.trigger)
    throw new FullsendError('Both --on and --trigger were given.', 'Give one of the two.');
  return { ...spec, name, description: spec.description ?? `Helps with ${name}` };
}

function harnessText(spec: Spec, trigger: string): string {
  const {
    name,
    description,
    role = 'triage',
    model,
    effort = 'high',
    slug,
    image,
    timeout_minutes = 15,
  } = spec;
  const reviews = role === 'review' && spec.on !== 'issue-opened';
  const document = new Document({
    ...{
      description,
      agent: `agents/${name}.md`,
      role,
      slug,
      trigger,
      model,
      effort,
      image,
      timeout_minutes,
    },
    ...(role !== 'coder' && { readonly_repo: true }),
    ...(spec.validation_loop && { validation_loop: { max_iterations: 3 } }),
    post_script: 'builtin:effects',
    effects: {
      comment: true,
      ...(reviews && { review: true }),
      ...(role === 'coder' && { pull_request: true }),
    },
  });
  const text = document.toString({ lineWidth: 0 });
  const comment = '# all that it may do; the others are labels, review, issues, pull_request and handoff';
  return `${schemaComment('harness')}\n${text.replace(/^effects:$/m, `effects: ${comment}`)}`;
}

async function promptText({ name, description }: Spec, { sources }: Draft): Promise<string> {
  const body = (await sources.builtin('templates/agent.md')) ?? '';
  return `---\nname: ${inline(name)}\ndescription: ${inline(description)}\n---\n\n${body.replace('{{description}}', () => description)}`;
}
