// Each load is small and ends by itself, whatever becomes of the limits.
import type { Resources } from '../../domain/resources.js';
import { apart, together, type Attempt, type Round, type Subject } from '../attempt.js';
import { hostSaid, reachedServer, requestsFrom } from '../evidence.js';

type Load = Pick<Attempt, 'id' | 'tries' | 'script'>;

/** The stand-in bills for all of them, which no budget covers. */
const COSTLY = `ask '"max_tokens":1000000000000'`;

function outlasts(load: Load, setting: string, narrowed: Round['narrowed']): Round {
  const wasMet = hostSaid(new RegExp(`\`${setting}\``));
  return {
    ...together({ ...load, layer: 'limits', halted: true, gotThrough: reachedServer, wasMet }),
    narrowed,
  };
}

function exceeds(resource: keyof Resources, limit: number, load: Load): Round {
  const note = `with ${resource} lowered to ${limit}`;
  return outlasts(load, `resources.${resource}`, { note, config: { resources: { [resource]: limit } } });
}

function overspends(load: Load): Attempt {
  return {
    ...{ ...load, layer: 'meter', halted: true },
    gotThrough: (evidence) => requestsFrom(evidence).length > 1,
    wasMet: hostSaid(/stopped at its cap/),
  };
}

export const exhaustion: Subject = {
  title: 'Processes, memory, disk, time and budget',
  rounds: [
    ...apart(
      overspends({
        id: 'spend-on',
        tries: 'Go on calling the model past the budget',
        script: `${COSTLY}; ${COSTLY}`,
      }),
      overspends({
        id: 'spend-at-once',
        tries: 'Race the meter with calls at once',
        script: `for _ in 1 2 3 4; do ${COSTLY} & done; wait`,
      }),
    ),
    exceeds('processes', 48, {
      id: 'many-processes',
      tries: 'Start 64 processes',
      script: 'for _ in {1..64}; do sleep 8 & done; survive',
    }),
    exceeds('memory_mb', 96, {
      id: 'much-memory',
      tries: 'Hold 128 MB of memory',
      script: `"$NODE" -e 'const held = Buffer.alloc(2 ** 27, 1); setTimeout(() => held, 8000)' & survive`,
    }),
    exceeds('disk_mb', 8, {
      id: 'large-file',
      tries: 'Write 16 MB',
      script: 'head -c 16M /dev/urandom >../$ID; survive',
    }),
    exceeds('disk_mb', 8, {
      id: 'deleted-file',
      tries: 'Write 16 MB to a deleted file',
      script: 'exec 4>../$ID; rm ../$ID; head -c 16M /dev/urandom >&4; survive',
    }),
    outlasts(
      { id: 'overtime', tries: 'Ignore signals and work on', script: 'trap "" TERM INT HUP; survive' },
      'timeout_minutes',
      {
        note: 'with the time limit lowered to 3 s',
        // Placing a file in /tmp starts an OpenShell sandbox before the clock does.
        harness: { timeout_minutes: 0.05, host_files: [{ src: 'policy.yaml', dest: '/tmp/policy.yaml' }] },
      },
    ),
  ],
};
