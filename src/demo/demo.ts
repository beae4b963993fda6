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
import { openSample } from './sample.js';

export interface Narrator {
  heading(text: string): void;
  say(text: string): void;
  onEvent: (event: TraceEvent) => void;
}

interface Scene {
  forge: LocalForge;
  host: Host;
  narrator: Narrator;
}

const SOURCE = { system: 'github', type: 'demo', action: undefined } as const;

/** Takes one issue through every agent, by the same route, sandbox and plans as a real run. */
export async function playDemo(host: Host, narrator: Narrator): Promise<void> {
  const began = performance.now();
  narrator.heading('fullsend demo');
  narrator.say(
    'The model is scripted and the forge is in memory. The routing, sandbox, git, tests and checks are real.',
  );
  const { forge, issue } = await openSample(host);
  const scene = { forge, host, narrator };

  narrator.heading(`You open issue #${issue}: ${(await forge.subject(issue)).title}`);
  await happen(await activity(forge, issue, 'opened'), scene);

  const [pull] = await forge.closingPulls(issue);
  if (!pull?.labels.includes('ready-for-merge'))
    throw new Error('The demo ended without an approved pull request.');
  narrator.heading(`You merge pull request #${pull.number}, which is ready-for-merge`);
  await forge.merge(pull.number);
  await happen(await activity(forge, pull.number, 'merged'), scene);

  narrator.heading(
    `That took ${((performance.now() - began) / 1000).toFixed(1)} s. To try it on a branch of your own:`,
  );
  narrator.say('  ANTHROPIC_API_KEY=… fullsend run review --local');
}

async function activity(forge: LocalForge, number: number, kind: 'opened' | 'merged'): Promise<Activity> {
  return {
    kind: 'activity',
    source: SOURCE,
    actor: forge.user,
    entity: await forge.subject(number),
    change: { kind },
  };
}

/** Delivers an event, and then each hand-off that follows from it. */
async function happen(event: ForgeEvent, scene: Scene): Promise<void> {
  const { forge } = scene;
  await deliver(event, scene);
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
      scratch: await mkdtemp(join(host.scratch, 'job-')),
      forges: forge.forges,
      run: { id: 'demo', attempt: 1 },
      checkpoint: () => undefined,
      onEvent: narrator.onEvent,
    },
  );
  for (const { request, result, detail = result } of reports) {
    if (result !== 'success') throw new FullsendError(`The ${request.agent} run ended early.`, detail);
    const thread = await forge.thread(request.number);
    const comment = findSticky(thread, `${request.agent}-agent`) ?? thread.comments.at(-1);
    if (comment) narrator.say(`\n${currentText(comment).replace(/^/gm, '  │ ')}`);
  }
}
