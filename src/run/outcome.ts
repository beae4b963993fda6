import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { lstat, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { validate } from '#generated/outcome';
import { describeSchemaErrors } from '../config/schema-errors.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import {
  OUTCOME_FILES,
  type CommandReport,
  type Metrics,
  type Outcome,
  type OutcomeRecord,
} from '../domain/outcome.js';
import { redact, redactJson } from '../text/secrets.js';
import { excessIn } from './result.js';
import type { Transcript } from './transcript.js';

/** What a run has produced so far. */
export interface Draft {
  folder: string;
  transcript: Transcript;
  result?: unknown;
  metrics?: Omit<Metrics, 'seconds'>;
  commands?: CommandReport[];
}

const REMEDY = 'Use the outcome folder exactly as the run saved it.';

/** Outcomes are as public as the repository, so every text in one is redacted. */
export async function saveOutcome(
  record: OutcomeRecord,
  { folder, result, transcript }: Draft,
  { secrets, withTranscript }: { secrets: string[]; withTranscript: boolean },
): Promise<Outcome> {
  const write = (file: string, lines: string[]) => writeFile(join(folder, file), `${lines.join('\n')}\n`);
  if (withTranscript && transcript.lines.length > 0)
    await write(OUTCOME_FILES.transcript, [await redact(transcript.lines.join('\n'), secrets)]);
  if (result !== undefined)
    await write(OUTCOME_FILES.result, [JSON.stringify(await redactJson(result, secrets))]);
  await write(OUTCOME_FILES.record, [JSON.stringify(await redactJson(record, secrets), null, 2)]);
  return loadOutcome(folder);
}

export async function loadOutcome(folder: string): Promise<Outcome> {
  const record = await readJson(join(folder, OUTCOME_FILES.record));
  if (record === undefined) {
    throw new FullsendError(
      `${folder} has no ${OUTCOME_FILES.record}.`,
      'Name the folder that `fullsend run` printed, or an unpacked outcome artifact.',
    );
  }
  if (!validate(record)) {
    const problems = describeSchemaErrors(validate.errors).slice(0, 3).join(' ');
    throw new FullsendError(
      `${join(folder, OUTCOME_FILES.record)} is not an outcome that this version can read: ${problems}`,
      REMEDY,
    );
  }
  return { ...record, folder, result: await readJson(join(folder, OUTCOME_FILES.result)) };
}

/** Covers every file that publishing reads. */
export async function digestOf({ folder }: Outcome): Promise<string> {
  const digest = createHash('sha256');
  for (const file of [
    OUTCOME_FILES.record,
    OUTCOME_FILES.result,
    OUTCOME_FILES.bundle,
    OUTCOME_FILES.refusal,
  ]) {
    const path = join(folder, file);
    const part = createHash('sha256');
    if (existsSync(path)) for await (const chunk of createReadStream(path)) part.update(chunk as Buffer);
    digest.update(part.digest());
  }
  return digest.digest('hex');
}

async function readJson(path: string): Promise<unknown> {
  if (!existsSync(path)) return undefined;
  const stats = await lstat(path);
  // Twice the agent's limit, since redacting can lengthen a text.
  const maxBytes = 2 * LIMITS.resultBytes;
  if (!stats.isFile() || stats.size > maxBytes)
    throw new FullsendError(`${path} is a link, or larger than ${byteSize(maxBytes)}.`, REMEDY);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new FullsendError(`${path} is not JSON: ${messageOf(cause)}.`, REMEDY, { cause });
  }
  const excess = excessIn(json);
  if (excess) throw new FullsendError(`${path} ${excess}.`, REMEDY);
  return json;
}
