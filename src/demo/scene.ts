import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { openRemote } from '../config/remote/remote.js';
import { FullsendError } from '../domain/errors.js';
import type { Activity, ForgeEvent } from '../domain/event.js';
import type { LocalForge } from '../forge/local/local-forge.js';
import { carryOutDecision } from '../pipeline/auto.js';
import { route } from '../pipeline/route.js';
import type { Host } from '../run/host.js';
import { currentText, findSticky } from '../state/markers.js';
import type { TraceEvent } from '../trace/trace.js';

export interface Narrator {
  heading(text: string): void;
  say(text: string): void;
  onEvent: (event: TraceEvent) => void;
}

export interface Scene {
  forge: LocalForge;
  host: Host;
  narrator: Narrator;
}

const SOURCE = { system: 'github', type: 'demo', action: undefined } as const;

export async function activity(
  forge: LocalForge,
  number: number,
  kind: 'opened' | 'merged',
): Promise<Activity> {
  return {
    kind: 'activity',
    source: SOURCE,
    actor: forge.user,
    entity: await forge.subject(number),
    change: { kind },
  };
}

/** Delivers an event, and then each hand-off that follows from it. */
export async function happen(event: ForgeEvent, scene: Scene): Promise<void> {
  await deliver(event, scene);
  await deliverHandoffs(scene);
}

export async function deliverHandoffs(scene: Scene): Promise<void> {
  const { forge } = scene;
  const next = forge.dispatched.shift();
  if (!next) return;
  const actor = { login: (await forge.trustedFiles()).dispatcher, bot: true };
  await happen({ ...next, kind: 'dispatch', source: SOURCE, actor, instruction: '' }, scene);
}

async function deliver(event: ForgeEvent, { forge, host, narrator }: Scene): Promise<void> {
  const shared = { fullsendDir: '.fullsend', dryRun: false };
  const log = { ...host.log, info: () => undefined };
  const { decision, config, trusted } = await route({
    remote: openRemote({ environment: {}, offline: true }),
    ...shared,
    event,
    forge,
    builtinDir: join(host.installRoot, 'builtin'),
    log,
  });
  if (!config || !trusted || decision.runs.length === 0) throw new Error(decision.reason);
  narrator.heading(decision.runs.map(({ agent, number }) => `${agent} on #${number}`).join(', '));
  narrator.say(`  ${decision.reason}`);

  const reports = await carryOutDecision(
    { decision, config, trusted },
    {
      ...host,
      ...shared,
      log,
      scratch: await mkdtemp(join(host.scratch, 'job-')),
      forges: forge.forges,
      run: { id: 'demo', attempt: 1 },
      checkpoint: () => undefined,
      onEvent: narrator.onEvent,
    },
  );
  for (const { request, result, detail = result } of reports) {
    if (result === 'skipped') {
      narrator.say(`  The ${request.agent} agent stands aside. ${detail}`);
      continue;
    }
    if (result !== 'success') throw new FullsendError(`The ${request.agent} run ended early.`, detail);
    const thread = await forge.thread(request.number);
    const comment = findSticky(thread, `${request.agent}-agent`) ?? thread.comments.at(-1);
    if (comment) narrator.say(`\n${currentText(comment).replace(/^/gm, '  │ ')}`);
  }
}
