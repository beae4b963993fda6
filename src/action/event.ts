import { readFileSync, statSync } from 'node:fs';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import { checkSize, LIMITS } from '../domain/limits.js';
import { parseWebhook } from '../forge/github/webhook.js';
import { input, killSwitch, workflowFile } from './setting.js';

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
