import { readFileSync, statSync } from 'node:fs';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import { checkSize, LIMITS } from '../domain/limits.js';
import { parseWebhook } from '../forge/github/webhook.js';
import { input, killSwitch, log, workflowFile, type Setting } from './setting.js';

export function readEvent(): ForgeEvent {
  if (killSwitch) return { kind: 'ignored', reason: killSwitch };
  return parseWebhook(process.env.GITHUB_EVENT_NAME ?? '', readPayload(), {
    agent: input('agent'),
    number: input('number'),
    instruction: input('instruction'),
    handoff: input('handoff'),
    workflowFile,
  });
}

export function readPayload(): unknown {
  const { GITHUB_EVENT_PATH: path = '' } = process.env;
  try {
    checkSize(statSync(path).size, LIMITS.eventBytes);
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new FullsendError(
      `The event in GITHUB_EVENT_PATH (${path}) cannot be read: ${messageOf(cause)}.`,
      'Point it at the JSON payload that GitHub sent.',
      { cause },
    );
  }
}

/** A dispatch's payload does not say when the person pressed the button. */
export async function dated(event: ForgeEvent, { forges, run }: Setting): Promise<ForgeEvent> {
  if (event.kind !== 'dispatch' || event.actor.bot) return event;
  const at = await forges.control.runCreatedAt?.(run.id).catch((error: unknown) => {
    log.warn(`The agent will see the thread as of an earlier run. ${messageOf(error)}`);
    return undefined;
  });
  return { ...event, at };
}
