import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { isStale, parsePostedReview, planPostedReview } from '../../agents/review/posted.js';
import type { Effect } from '../../domain/effect.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { LIMITS, textOfAtMost } from '../../domain/limits.js';
import type { Thread } from '../../domain/thread.js';
import { apply } from '../../effects/apply.js';
import { previewEffect } from '../../effects/describe.js';
import { connectGitHub } from '../../forge/github/connect.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { Clone } from '../../git/clone.js';
import { fileDiffs } from '../../git/diff.js';
import { Git } from '../../git/git.js';
import { blocksOf } from '../../text/blocks.js';
import { redact } from '../../text/secrets.js';
import { Trace } from '../../trace/trace.js';
import { onThisMachine } from '../context/host.js';
import { tokenInEnvironment } from '../context/token.js';
import { print } from '../terminal.js';

export interface PostFlags {
  repo: string;
  number: number;
  result: string;
  token?: string;
  dryRun?: boolean;
}

/** Stock scripts take this code as the cue to ask for a new review. */
const STALE_HEAD = 10;

export async function postComment(flags: PostFlags & { marker: string }): Promise<void> {
  const marker = /^<!--([^\n>]{1,200})-->$/.exec(flags.marker.trim())?.[1]?.trim();
  if (!marker)
    throw new FullsendError('--marker is not a short HTML comment.', 'Write it as "<!-- my-agent -->".');
  const body = blocksOf(await readInput(flags.result));
  if (body.length === 0)
    throw new FullsendError('The comment is empty.', 'Give its text in --result, or on stdin.');
  const effect: Effect = { kind: 'comment', sticky: marker, marker, body };
  await post(flags, process.env.FULLSEND_AGENT ?? 'script', () => Promise.resolve([effect]));
}

export async function postReview(flags: PostFlags & { headSha?: string }): Promise<void> {
  const review = parsePostedReview(await readInput(flags.result), flags.headSha);
  await post(flags, 'review', async ({ pull }, clone) => {
    if (!pull) throw new FullsendError(`#${flags.number} is not a pull request.`, 'Correct --pr.');
    const head = pull.headSha;
    if (isStale(review, head)) process.exitCode = STALE_HEAD;
    if (isStale(review, head) || !review.findings?.length)
      return planPostedReview(review, { head, diff: [] });
    await Promise.all([clone.fetch(head), clone.fetch(pull.baseSha)]);
    const diff = await fileDiffs(clone.git, await clone.mergeBase(pull.baseSha, head), head);
    return planPostedReview(review, { head, diff });
  });
}

function post(
  flags: PostFlags,
  agent: string,
  plan: (thread: Thread, clone: Clone) => Promise<Effect[]>,
): Promise<void> {
  const { env } = process;
  const token = flags.token || tokenInEnvironment();
  if (!token) throw new FullsendError('There is no token.', 'Pass --token, or set GH_TOKEN.');
  return onThisMachine(async ({ scratch, secrets, log, onEvent }) => {
    secrets.push(token);
    const forge = connectGitHub({
      ...githubHosts(env),
      repo: flags.repo,
      token,
      log,
      onSecret: () => undefined,
    }).control;
    const [thread, clone] = await Promise.all([
      forge.thread(flags.number),
      Clone.create(new Git(join(scratch, 'clone.git'), env), () => forge.remote()),
    ]);
    const effects = await plan(thread, clone);
    if (flags.dryRun || /^(1|true)$/i.test(env.FULLSEND_DRY_RUN ?? '')) {
      print(await redact(effects.map(previewEffect).join('\n\n'), secrets));
      return;
    }
    await apply(effects, {
      ...{ forge, clone, thread, secrets, log },
      run: { id: randomBytes(8).toString('hex'), agent, url: env.RUN_URL || undefined },
      config: { keep_history: env.FULLSEND_KEEP_HISTORY !== 'false' },
      trace: new Trace(onEvent),
    });
  });
}

function readInput(file: string): Promise<string> {
  const stream = file === '-' ? process.stdin : createReadStream(file);
  return textOfAtMost(stream, LIMITS.resultBytes).catch((cause: unknown) => {
    throw new FullsendError(`${file} cannot be read: ${messageOf(cause)}.`, 'Correct --result.', { cause });
  });
}
