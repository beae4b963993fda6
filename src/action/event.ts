import { readFileSync } from 'node:fs';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import { parseWebhook } from '../forge/github/webhook.js';
import { input, killSwitch, workflowFile } from './setting.js';

export function readEvent(): ForgeEvent {
  if (killSwitch) return { kind: 'ignored', reason: killSwitch };
  const { GITHUB_EVENT_PATH: path = '', GITHUB_EVENT_NAME: name = '' } = process.env;
  let payload: unknown;
  try {
    payload = JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new FullsendError(
      `The event in GITHUB_EVENT_PATH (${path}) cannot be read: ${messageOf(cause)}.`,
      'Point it at the JSON payload that GitHub sent.',
      { cause },
    );
  }
  return parseWebhook(name, payload, {
    agent: input('agent'),
    number: input('number'),
    instruction: input('instruction'),
    handoff: input('handoff'),
    workflowFile,
  });
}
