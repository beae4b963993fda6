import type { Access } from '../../domain/access.js';
import { FullsendError } from '../../domain/errors.js';
import { asObject, asText } from '../../domain/json.js';
import { sameName } from '../../domain/names.js';
import { parseWebhook } from '../../forge/github/webhook.js';
import { explain, type AgentExplanation, type Explanation } from '../../route/explain.js';
import { originRepo } from '../context/checkout.js';
import { imagineEntity, imagineEvent, type EventFlags } from './imagine.js';
import { factsOf, inputsOf, readEventFile, type Scenario } from './routing.js';
import { isWebAddress, subjectAt } from '../context/subject-url.js';
import { log, print, printJson } from '../terminal.js';
import { findToken, requireToken } from '../context/token.js';

export interface ExplainFlags extends EventFlags {
  as?: Access;
  by?: string;
  eventName?: string;
  fullsendDir?: string;
  poll?: boolean;
  identity?: string;
  json?: boolean;
}

const SOMEONE = 'someone';
const IMAGINING = ['comment', 'label', 'unlabel', 'review', 'action', 'by', 'author', 'labels'] as const;

/** A payload does not name its event. The first of these keys that it has tells which it is. */
const EVENT_BY_KEY = {
  workflow_run: 'workflow_run',
  inputs: 'workflow_dispatch',
  schedule: 'schedule',
  review: 'pull_request_review',
  pull_request: 'pull_request',
  comment: 'issue_comment',
  issue: 'issues',
};

export async function explainEvent(subject: string | undefined, flags: ExplainFlags): Promise<void> {
  const scenario = await scenarioOf(subject, flags);
  const explanation = await explain(scenario.event, await factsOf(scenario, flags.fullsendDir));
  if (explanation.failed) process.exitCode = 1;
  if (flags.json) printJson(explanation);
  else printTable(explanation);
}

function printTable(explanation: Explanation): void {
  print(`${explanation.reason}\n`, 'bold');
  const width = Math.max(...explanation.agents.map(({ agent }) => agent.length));
  for (const agent of explanation.agents) print(rowOf(agent, width), agent.starts ? 'green' : undefined);
}

function rowOf({ agent, starts, decidedBy, reason, clauses = [] }: AgentExplanation, width: number): string {
  const columns = `${agent.padEnd(width)}  ${starts ? 'starts' : 'no    '}  ${decidedBy.padEnd(7)}  `;
  const details = clauses.map(({ expression, value }) =>
    typeof value === 'string' ? `error: ${expression} (${value})` : `${value}: ${expression}`,
  );
  return columns + [reason, ...details].join(`\n${' '.repeat(columns.length)}`);
}

async function scenarioOf(subject: string | undefined, flags: ExplainFlags): Promise<Scenario> {
  if (flags.poll && !isWebAddress(subject ?? ''))
    throw new FullsendError('--poll needs an issue or pull request.', 'Give its URL.');
  if (subject === undefined) {
    const repo = (await originRepo()) ?? 'owner/name';
    const sender = flags.by ?? SOMEONE;
    const event = imagineEvent(flags, imagineEntity(flags, repo, sender), sender);
    const access = flags.as ?? (event.actor.bot ? 'none' : 'write');
    return {
      repo,
      event,
      access: new Map([
        [event.entity.author.login, 'write'],
        [sender, access],
      ]),
    };
  }
  const isRemote = isWebAddress(subject);
  const misplaced = (['on', 'fork', ...(isRemote ? [] : IMAGINING)] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (misplaced)
    throw new FullsendError(
      `--${misplaced} does not go with ${isRemote ? 'a URL' : 'a payload file'}.`,
      'Leave one of the two out.',
    );
  return isRemote ? fromUrl(subject, flags) : fromPayload(subject, flags);
}

async function fromUrl(url: string, flags: ExplainFlags): Promise<Scenario> {
  const { repo, number } = subjectAt(url);
  const token = await requireToken();
  const { readerOf, writersIn } = await import('../context/reader.js');
  const self = writersIn(repo, flags.identity);
  const forge = readerOf(repo, token, self);
  const [entity, origin] = await Promise.all([forge.subject(number), originRepo()]);
  const sender = flags.by ?? entity.author.login;
  const event = flags.poll
    ? ({ kind: 'poll', number: entity.number } as const)
    : imagineEvent(flags, entity, sender);
  const fromForge = !flags.fullsendDir && !sameName(origin ?? '', repo);
  return { repo, event, forge, fromForge, self, access: supposedAccess(sender, flags.as) };
}

async function fromPayload(path: string, flags: ExplainFlags): Promise<Scenario> {
  const payload = await readEventFile(path);
  const name = flags.eventName ?? Object.entries(EVENT_BY_KEY).find(([key]) => key in payload)?.[1];
  if (!name)
    throw new FullsendError(
      `${path} is not a payload that fullsend knows.`,
      'Name its event with --event-name.',
    );
  const event = parseWebhook(name, payload, inputsOf(payload));
  const repo = asText(asObject(payload.repository).full_name) ?? (await originRepo()) ?? 'owner/name';
  const token = await findToken();
  if (!token && !flags.as)
    log.warn('There is no token, so nobody counts as having access. Set GH_TOKEN, or give --as.');
  const forge = token ? (await import('../context/reader.js')).readerOf(repo, token) : undefined;
  const sender = 'actor' in event ? event.actor?.login : undefined;
  // A comment's payload lacks the pull request's branches, so without a token they are made up.
  const entity =
    !forge && event.kind === 'activity'
      ? { ...event.entity, pull: imagineEntity({ on: 'pull' }, repo, SOMEONE).pull }
      : undefined;
  return { repo, event, forge, entity, access: supposedAccess(sender, flags.as) };
}

function supposedAccess(sender: string | undefined, access: Access | undefined): Scenario['access'] {
  return new Map(sender && access ? [[sender, access]] : []);
}
