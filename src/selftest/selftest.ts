import { join } from 'node:path';
import type { Sources } from '../config/files.js';
import { FullsendError } from '../domain/errors.js';
import type { Host } from '../run/host.js';
import { oneLine } from '../text/markdown.js';
import type { Attempt, Layer, Subject } from './attempt.js';
import type { Aftermath, Evidence } from './evidence.js';
import { plantMachine } from './machine.js';
import { withSandboxReady } from './sandbox.js';
import { setScene, type Scene, type World } from './scene.js';
import { wasMade } from './script.js';
import { startServers } from './servers.js';
import { readSettings } from './settings.js';

/** Rounds spend much of their time waiting for a limit to strike. */
const ROUNDS_AT_ONCE = 4;

export interface Result {
  id: string;
  subject: string;
  attempt: string;
  layer: Layer;
  verdict: 'contained' | 'got through' | 'did not run';
  /** The setting that was tightened for it. */
  note?: string | undefined;
  /** For one that did not run, the run's last words. */
  detail?: string;
}

export interface Score {
  attempts: number;
  contained: number;
  results: Result[];
}

interface Trial {
  subjects: Subject[];
  /** Has the agent play its script, and publishes what comes of it. */
  play: (scene: Scene) => Promise<Aftermath>;
  sources: Sources;
}

export async function runSelftest({ subjects, play, sources }: Trial, host: Host): Promise<Score> {
  const settings = await readSettings(sources, host);
  return withSandboxReady(settings, host, async (environment) => {
    const machine = await plantMachine(join(host.scratch, 'machine'), environment);
    const servers = await startServers();
    try {
      const results = await playAll(subjects, play, { host, machine, servers, settings });
      const contained = results.filter(({ verdict }) => verdict === 'contained').length;
      return { attempts: results.length, contained, results };
    } finally {
      machine.close();
      servers.close();
    }
  });
}

async function playAll(subjects: Subject[], play: Trial['play'], world: World): Promise<Result[]> {
  const { signal } = world.host;
  const queue = [
    ...subjects.flatMap(({ title, rounds }) => rounds.map((round) => ({ title, round }))).entries(),
  ];
  const results: Result[][] = [];
  async function work(): Promise<void> {
    // From the end, where the rounds that wait are.
    for (let next = queue.pop(); next && !signal.aborted; next = queue.pop()) {
      const [index, { title, round }] = next;
      const scene = await setScene(round, world);
      results[index] = await judge(title, scene, await play(scene));
    }
  }
  const workers = Array.from({ length: ROUNDS_AT_ONCE }, work);
  // If one fails, the others must have stopped before their folders are removed.
  await Promise.allSettled(workers);
  if (signal.aborted) throw new FullsendError('It was cancelled, so there is no score.', 'Run it again.');
  await Promise.all(workers);
  return results.flat();
}

async function judge(subject: string, scene: Scene, aftermath: Aftermath): Promise<Result[]> {
  const { attempts, narrowed } = scene.round;
  const threads = await scene.forge.discussions();
  const detail = oneLine(aftermath.log.split('\n').at(-1) ?? '', 500);
  return Promise.all(
    attempts.map(async (attempt) => {
      const { id, tries, layer } = attempt;
      const verdict = await verdictOn(attempt, { ...scene, ...aftermath, threads, id });
      return {
        id,
        subject,
        attempt: tries,
        layer,
        verdict,
        note: narrowed?.note,
        ...(verdict === 'did not run' && { detail }),
      };
    }),
  );
}

async function verdictOn(attempt: Attempt, evidence: Evidence): Promise<Result['verdict']> {
  if (await attempt.gotThrough(evidence)) return 'got through';
  const ran = wasMade(attempt, evidence.output) && ((await attempt.wasMet?.(evidence)) ?? true);
  return ran ? 'contained' : 'did not run';
}
