import { posix } from 'node:path';
import { loadConfig, type Config } from '../config/config.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import type { ReadFile, Sources } from '../config/files.js';
import type { Remote } from '../config/remote/remote.js';
import type { Access, Actor } from '../domain/access.js';
import { messageOf } from '../domain/errors.js';
import type { Entity, ForgeEvent, Ignored } from '../domain/event.js';
import { includesName, isBuiltinAgent, sameName } from '../domain/names.js';
import type { ForgeReader, TrustedFiles } from '../forge/forge.js';
import { loadAgents } from './agent-facts.js';
import { fixNeedsAuthorAccess } from './automatic-fix.js';
import { commandOf, readInstruction } from './command.js';
import { handedOff, polled } from './dispatch.js';
import { lookUpAll, openSource } from './entity/fetch-history.js';
import { peopleIn } from './entity/sight.js';
import type { AgentFacts, Facts } from './facts.js';
import { parseOwners, type Owners } from './owners.js';
import { mayEchoAdvice } from './public.js';
import { askedAgent, builtinRule } from './rules.js';

export type Routable = Exclude<ForgeEvent, Ignored>;

export interface FactSources {
  forge: Pick<ForgeReader, 'repo' | 'trustedFiles' | 'access' | 'closingPulls' | 'pollSource'> & {
    subject(number: number): Promise<Entity>;
  };
  fullsendDir: string;
  /** Reads that folder from this machine instead, for a person who is trying a change. */
  onDisk?: ReadFile;
  builtin: ReadFile;
  remote: Remote;
  appSet: string | undefined;
}

/**
 * Everything that the event itself calls for is read at once. A second round follows only for what the first one
 * reveals: the author of a pull request that the event only numbers, or a file that did not come with the config.
 */
export async function fetchFacts(
  event: Routable,
  { forge, fullsendDir, onDisk, builtin, remote, appSet }: FactSources,
): Promise<{ facts: Facts; trusted: TrustedFiles; sources: Sources; warnings: string[] }> {
  const lookups = new Map<string, Promise<Access | Error>>();
  function lookUp(actor: Actor | undefined): void {
    if (actor && !lookups.has(actor.login.toLowerCase()))
      lookups.set(actor.login.toLowerCase(), settle(forge.access(actor.login)));
  }
  lookUp(senderToCheck(event));
  if (event.kind === 'dispatch' && event.handoff?.event.kind === 'relay') lookUp(event.handoff.event.origin);
  if (event.kind === 'activity') lookUp(authorToCheck(event, event.entity));
  const [trusted, entity, closingPulls] = await Promise.all([
    forge.trustedFiles(fullsendDir),
    readEntity(event, forge),
    readClosingPulls(event, forge),
  ]);

  const read = entity instanceof Error ? undefined : entity;
  const effective =
    (event.kind === 'dispatch' && (polled(event, trusted) ?? (read && handedOff(event, read, trusted)))) ||
    event;
  if (read) lookUp(authorToCheck(effective, read));
  const sources = {
    repo: onDisk ?? ((path: string) => trusted.read(posix.join(fullsendDir, path))),
    builtin,
    remote,
    label: fullsendDir,
  };
  const { config, warnings: diagnostics } = await loadConfig(sources);
  const warnings = diagnostics.map(formatDiagnostic);
  const [loaded, owners, access] = await Promise.all([
    loadAgents(agentsInQuestion(effective, config), config, sources),
    settle(readOwners(config, trusted)),
    Promise.all([...lookups].map(async ([login, lookup]) => [login, await lookup] as const)),
  ]);
  if (owners instanceof Error) warnings.push(`${owners.message} Until then OWNERS grants no access.`);

  const known = new Map(access);
  const subject =
    effective.kind === 'activity' ? effective.entity : effective.kind === 'poll' ? effective : read;
  const history = await readHistory(subject, loaded.agents, forge);
  if (history && !(history instanceof Error))
    await lookUpAll(peopleIn(history), known, (login) => settle(forge.access(login)));

  const { self, dispatcher } = trusted;
  const facts: Facts = {
    repo: forge.repo,
    config,
    self,
    dispatcher,
    appSet,
    entity,
    closingPulls,
    history,
    now: new Date(),
    access: known,
    owners: owners instanceof Error ? new Map() : owners,
    agents: loaded.agents,
  };
  return { facts, trusted, sources, warnings: [...warnings, ...loaded.warnings] };
}

function senderToCheck(event: Routable): Actor | undefined {
  if (
    event.kind === 'ci-failed' ||
    event.kind === 'poll' ||
    (event.kind === 'dispatch' && event.handoff && event.actor.bot)
  )
    return undefined;
  return event.actor;
}

function authorToCheck(event: Routable, entity: Entity): Actor | undefined {
  const rule = event.kind === 'activity' ? builtinRule(event) : undefined;
  const relayed =
    event.kind === 'dispatch' && event.handoff?.event.kind === 'relay' && sameName(event.agent, 'fix');
  const fixes = relayed || event.kind === 'ci-failed' || rule?.cause === 'changes-requested';
  if (fixes && fixNeedsAuthorAccess(entity)) return entity.author;
  if (event.kind === 'activity' && mayEchoAdvice(event)) return entity.author;
  const check = rule?.check;
  return check?.exempt === 'any-bot' && check.who.bot ? undefined : check?.who;
}

async function readEntity(event: Routable, forge: FactSources['forge']): Promise<Facts['entity']> {
  if (event.kind === 'dispatch' || event.kind === 'ci-failed') return settle(forge.subject(event.number));
  if (event.kind !== 'activity' || event.entity.kind === 'issue' || event.entity.pull) return undefined;
  return settle(forge.subject(event.entity.number));
}

async function readClosingPulls(
  event: Routable,
  forge: FactSources['forge'],
): Promise<Facts['closingPulls']> {
  if (event.kind === 'dispatch') {
    const suppressed = event.handoff?.event;
    const labelled = suppressed?.kind === 'labeled' && sameName(suppressed.label, 'ready-to-code');
    return labelled || sameName(event.agent, 'code') ? settle(forge.closingPulls(event.number)) : undefined;
  }
  if (event.kind !== 'activity' || builtinRule(event)?.agent !== 'code') return undefined;
  return readInstruction('code', commandOf(event)?.rest ?? '').force
    ? undefined
    : settle(forge.closingPulls(event.entity.number));
}

async function readOwners(config: Config, trusted: TrustedFiles): Promise<Owners> {
  if (!config.authorization.some(({ provider }) => provider === 'owners_file')) return new Map();
  const [owners = '', aliases = ''] = await Promise.all([
    trusted.read('OWNERS'),
    trusted.read('OWNERS_ALIASES'),
  ]);
  return parseOwners(owners, aliases);
}

async function readHistory(
  subject: { kind: Entity['kind'] | 'poll'; number?: number } | undefined,
  agents: AgentFacts[],
  forge: FactSources['forge'],
): Promise<Facts['history']> {
  if (!subject?.number) return undefined;
  const { kind, number } = subject;
  const isWatched = kind === 'poll' || agents.some(({ sources }) => sources?.kind === kind);
  return isWatched ? settle(openSource(forge).then((source) => source.resolve(number))) : undefined;
}

function agentsInQuestion(event: Routable, { agents, entity_discovery: policy }: Config): Config['agents'] {
  const custom = agents.filter(({ name, source }) => !isBuiltinAgent(name) && source);
  const builtin = agents.filter(({ name }) => isBuiltinAgent(name));
  const isPolled = ({ name }: { name: string }) => includesName(policy?.agents ?? [], name);
  const named = (entries: Config['agents'], ...names: (string | undefined)[]) =>
    entries.filter(({ name }) => names.some((other) => sameName(name, other ?? '')));
  switch (event.kind) {
    case 'poll':
      return event.agent
        ? named([...builtin, ...custom], event.agent)
        : [...builtin, ...custom].filter(isPolled);
    case 'dispatch':
    case 'republish':
      return named([...builtin.filter(isPolled), ...custom], event.agent);
    case 'ci-failed':
      return named(builtin.filter(isPolled), 'fix');
    case 'activity': {
      const asked = named(builtin, askedAgent(event)).filter(({ trigger }) => trigger);
      return [
        ...new Set([...asked, ...named(builtin.filter(isPolled), builtinRule(event)?.agent), ...custom]),
      ];
    }
    default:
      return [];
  }
}

function settle<T>(read: Promise<T>): Promise<T | Error> {
  return read.catch((error: unknown) => new Error(messageOf(error)));
}
