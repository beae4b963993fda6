import { createReadStream } from 'node:fs';
import { directoryReader } from '../../config/files.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { ForgeEvent } from '../../domain/event.js';
import { asObject, asText } from '../../domain/json.js';
import { LIMITS, textOfAtMost } from '../../domain/limits.js';
import type { Forge } from '../../forge/forge.js';
import type { DispatchInputs } from '../../forge/dispatch-inputs.js';
import type { Facts } from '../../route/facts.js';
import { fetchFacts } from '../../route/fetch-facts.js';
import { supposing, type Supposition } from '../../route/supposed.js';
import { askGit } from '../context/checkout.js';
import { openSources } from '../context/sources.js';
import { log } from '../terminal.js';

/** An event, and what is known or supposed about its repository. */
export interface Scenario extends Omit<Supposition, 'read'> {
  event: ForgeEvent;
  forge?: Forge | undefined;
  /** Take the configuration from the forge's default branch, not from this machine. */
  fromForge?: boolean;
}

/** `-` is standard input. */
export async function readEventFile(path: string): Promise<Record<string, unknown>> {
  try {
    const stream = path === '-' ? process.stdin : createReadStream(path);
    return asObject(JSON.parse(await textOfAtMost(stream, LIMITS.eventBytes)));
  } catch (cause) {
    throw new FullsendError(
      `The event in ${path} cannot be read: ${messageOf(cause)}.`,
      'Give the JSON payload of one event.',
      { cause },
    );
  }
}

/** What was typed into the form, if the payload is a dispatch's. */
export function inputsOf(payload: Record<string, unknown>): DispatchInputs {
  return Object.fromEntries(
    Object.entries(asObject(payload.inputs)).map(([name, value]) => [name, asText(value)]),
  );
}

/** The facts as Route would fetch them, with the checkout in the place of the default branch. */
export async function factsOf(scenario: Scenario, fullsendDir: string | undefined): Promise<Facts> {
  const { event, forge, fromForge } = scenario;
  const [sources, top] = await Promise.all([
    openSources({ fullsendDir }),
    askGit(['rev-parse', '--show-toplevel']),
  ]);
  const trusted = fromForge ? await forge?.trustedFiles('.fullsend') : undefined;
  const read = trusted?.read ?? directoryReader(top || '.');
  // Nothing has to be read for an ignored event, but its report still lists the agents.
  const routable = event.kind === 'ignored' ? ({ kind: 'sweep', actor: undefined } as const) : event;
  const { facts, warnings } = await fetchFacts(routable, {
    ...sources,
    forge: supposing({ ...scenario, read }, forge),
    ...(trusted ? { fullsendDir: '.fullsend' } : { fullsendDir: sources.label, onDisk: sources.repo }),
    appSet: process.env.FULLSEND_APP_SET,
  });
  for (const warning of warnings) log.warn(warning);
  return facts;
}
