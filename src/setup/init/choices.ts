import { didYouMean } from '../../config/nearest.js';
import { resolveReference } from '../../config/references.js';
import { addressOfPath } from '../../config/remote/address.js';
import type { Remote } from '../../config/remote/remote.js';
import { FullsendError } from '../../domain/errors.js';
import { isBuiltinAgent, type BuiltinAgent } from '../../domain/names.js';

export interface InitFlags {
  forge?: string;
  agents?: string;
  public?: boolean;
  provider?: string;
  setup?: string[];
  verify?: string[];
  isolated?: boolean;
  app?: boolean;
  spec?: boolean;
  preset?: string;
  setSecret?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

/** The person at the terminal. Where there is none, or with --yes, every answer is the usual one. */
export interface Dialogue {
  attended: boolean;
  ask(question: string, usual: string): Promise<string>;
}

export interface Choices extends Omit<InitFlags, 'agents' | 'preset'> {
  /** Undefined leaves it to the preset or the defaults. */
  agents: BuiltinAgent[] | undefined;
  /** The text of config.base.yaml. */
  preset: string | undefined;
}

const WHEN_AGENTS_RUN: Record<BuiltinAgent, string> = {
  triage: 'an issue is opened or edited',
  code: 'an issue is labelled ready-to-code, which triage does for bugs',
  review: 'a pull request is opened or pushed to',
  fix: "a review or CI fails on code's pull request",
  retro: 'a pull request is closed',
  prioritize: 'someone comments /fs-prioritize',
};
export const ALL_AGENTS = Object.keys(WHEN_AGENTS_RUN).filter(isBuiltinAgent);

export async function choose(flags: InitFlags, dialogue: Dialogue, remote: Remote): Promise<Choices> {
  const preset = flags.preset === undefined ? undefined : await fetchPreset(flags.preset, remote);
  const asks = preset === undefined && dialogue.attended;
  const typed = flags.agents ?? (asks ? await askForAgents(dialogue) : undefined);
  const agents = typed === undefined ? undefined : parseAgents(typed);
  const offered = asks && (agents ?? ALL_AGENTS).some((agent) => agent === 'triage' || agent === 'review');
  const question =
    'Also triage and review for people without access? It only advises, and has a daily cap for each.';
  return {
    ...flags,
    preset,
    agents,
    public: flags.public ?? (offered && (await agrees(dialogue, question, false))),
  };
}

export async function agrees(dialogue: Dialogue, question: string, usual: boolean): Promise<boolean> {
  return /^y(es)?$/i.test(await dialogue.ask(question, usual ? 'yes' : 'no'));
}

function askForAgents(dialogue: Dialogue): Promise<string> {
  const lines = ALL_AGENTS.map((agent) => `  ${agent.padEnd(11)} runs when ${WHEN_AGENTS_RUN[agent]}`);
  return dialogue.ask([...lines, 'Which agents should run?'].join('\n'), 'all');
}

function parseAgents(typed: string): BuiltinAgent[] {
  const names: string[] = typed.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => !isBuiltinAgent(name) && !['all', 'none', 'coder'].includes(name));
  if (unknown)
    throw new FullsendError(
      `There is no built-in agent named ${unknown}.`,
      didYouMean(unknown, ALL_AGENTS) ?? `Choose among ${ALL_AGENTS.join(', ')}.`,
    );
  // The Go CLI's --agents takes roles.
  if (names.includes('coder')) names.push('code', 'fix');
  return ALL_AGENTS.filter((agent) => names.includes(agent) || names.includes('all'));
}

async function fetchPreset(url: string, remote: Remote): Promise<string> {
  const site = { kind: 'definition', field: ['preset'], place: { file: '--preset', line: 1 } } as const;
  const { path, sha256 } = resolveReference(url, site);
  if (!sha256) throw new FullsendError(`The preset ${url} is not a URL.`, 'Give it as URL#sha256=HASH.');
  const { content } = await (await remote()).get(addressOfPath(path), 'file', { sha256, by: '--preset' });
  return Buffer.isBuffer(content) ? content.toString() : '';
}
