import { FullsendError } from '../../domain/errors.js';
import { asObject, asText } from '../../domain/json.js';
import { parseWebhook } from '../../forge/github/webhook.js';
import { decide } from '../../route/decide.js';
import { fromNormalized } from '../../route/from-normalized.js';
import { matrixRows } from '../../route/outputs.js';
import { tokenInEnvironment } from '../context/token.js';
import { factsOf, inputsOf, readEventFile, type Scenario } from './routing.js';
import { log, printJson } from '../terminal.js';

export interface DispatchFlags {
  inputDriver?: 'gha-event' | 'json';
  outputDriver: 'gha-matrix' | 'json';
  inputFile?: string;
  configDir?: string;
  fullsendDir?: string;
  repo?: string;
  eventName?: string;
  eventAction?: string;
  forgeToken?: string;
}

export async function dispatchEvent(flags: DispatchFlags): Promise<void> {
  const scenario = await (flags.inputDriver === 'json' ? fromFile(flags) : fromActions(flags));
  const decision = decide(scenario.event, await factsOf(scenario, flags.configDir ?? flags.fullsendDir));
  if (decision.failed) throw new Error(decision.reason);
  log.info(decision.reason);
  const include = matrixRows(decision, scenario);
  // On one line, as GITHUB_OUTPUT needs it.
  if (flags.outputDriver === 'gha-matrix') process.stdout.write(`${JSON.stringify({ include })}\n`);
  else printJson(include);
}

async function fromFile({ inputFile = '-' }: DispatchFlags): Promise<Scenario> {
  const { repo, event, access } = fromNormalized(await readEventFile(inputFile));
  return { repo, event, entity: event.entity, access: new Map([[event.actor.login, access]]) };
}

async function fromActions(flags: DispatchFlags): Promise<Scenario> {
  const { GITHUB_EVENT_PATH: path, GITHUB_EVENT_NAME, GITHUB_REPOSITORY } = process.env;
  if (!path)
    throw new FullsendError(
      'GITHUB_EVENT_PATH is not set.',
      'Set it, or use --input-driver json with --input-file.',
    );
  const payload = await readEventFile(path);
  const name = flags.eventName || GITHUB_EVENT_NAME;
  const repo = flags.repo || GITHUB_REPOSITORY || asText(asObject(payload.repository).full_name);
  if (!name)
    throw new FullsendError('The event has no name.', 'Give --event-name, or set GITHUB_EVENT_NAME.');
  if (!repo)
    throw new FullsendError('The event names no repository.', 'Give --repo, or set GITHUB_REPOSITORY.');
  const token = flags.forgeToken || tokenInEnvironment();
  if (!token)
    log.warn('There is no token, so nobody counts as having access. Set GH_TOKEN, or give --forge-token.');
  return {
    repo,
    event: parseWebhook(name, { ...payload, action: flags.eventAction || payload.action }, inputsOf(payload)),
    access: new Map(),
    forge: token ? (await import('../context/reader.js')).readerOf(repo, token) : undefined,
  };
}
