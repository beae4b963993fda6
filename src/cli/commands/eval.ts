import { existsSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { loadSuite, type Suite } from '../../eval/cases.js';
import { remarkOn, sideBySide, standingOf } from '../../eval/standing.js';
import { tryCase, type Contender, type Trial } from '../../eval/trial.js';
import { Checkout } from '../../forge/local/checkout.js';
import { plural } from '../../text/markdown.js';
import { fullsendDirOnDisk, gitHere, hasOwnCommits } from '../context/checkout.js';
import { onThisMachine } from '../context/host.js';
import { installRoot, log, print, printJson } from '../terminal.js';
import { findToken } from '../context/token.js';

export interface EvalFlags {
  fullsendDir?: string;
  model?: string;
  against?: string;
  againstModel?: string;
  parallel: number;
  outputDir?: string;
  json?: boolean;
}

interface Side extends Contender {
  name: string;
  trials: Trial[];
}

export async function evaluate(name: string, path: string | undefined, flags: EvalFlags): Promise<void> {
  const agent = name.toLowerCase();
  const suite = await loadSuite(path ?? shippedCases(agent));
  const sides = await sidesOf(flags);
  const parent = flags.outputDir ?? tmpdir();
  await mkdir(parent, { recursive: true });
  const outcomes = await mkdtemp(join(parent, `fullsend-eval-${agent}-`));
  log.info(
    `${plural(suite.cases.length * sides.length, 'run')}, each capped by budget.run. The outcomes go to ${outcomes}`,
  );
  await runAll(suite, sides, { agent, outcomes, parallel: flags.parallel });

  const configurations = sides.map((side) => ({ ...side, standing: standingOf(side.trials) }));
  if (flags.json) printJson({ agent, configurations });
  else {
    print(['', ...sides.map(legendOf), '', sideBySide(configurations)].join('\n'));
    if (sides.some(({ trials }) => trials.some(({ runtime }) => runtime === 'dummy')))
      print('\nThe dummy runtime is a script, so its figures say nothing about a model.');
  }
  if (configurations.some(({ standing }) => standing.failed > 0)) process.exitCode = 1;
}

function shippedCases(agent: string): string {
  if (agent === 'review' || agent === 'triage') return join(installRoot, 'builtin', 'evals', agent);
  throw new FullsendError(`fullsend comes with no cases for ${agent}.`, 'Name a folder of your own cases.');
}

async function sidesOf({ fullsendDir: flag, model, against, againstModel }: EvalFlags): Promise<Side[]> {
  const fullsendDir = await dirToObey(flag);
  const first = { name: 'A', fullsendDir, model, trials: [] };
  if (!against && !againstModel) return [first];
  if (against && !existsSync(against))
    throw new FullsendError(`The folder ${against} does not exist.`, 'Correct --against.');
  return [
    first,
    { name: 'B', fullsendDir: against ?? fullsendDir, model: againstModel ?? model, trials: [] },
  ];
}

/** A checked-out branch may be anyone's. Scoring the default branch's folder in its place would mislead, so this asks. */
async function dirToObey(flag: string | undefined): Promise<string> {
  const folder = await fullsendDirOnDisk(flag);
  if (flag || !folder || !existsSync(folder)) return folder ?? '.fullsend';
  const branch = await (await Checkout.find(gitHere())).defaultBranch();
  if (branch !== 'HEAD' && !(await hasOwnCommits(branch))) return folder;
  throw new FullsendError(
    `This is not the default branch, and its ${folder} can name scripts to run on this machine.`,
    `If you trust it, add --fullsend-dir ${folder}.`,
  );
}

/** The sides take turns, so that a provider's slow hour falls on both. */
async function runAll(
  { cases, folder: suiteFolder }: Suite,
  sides: Side[],
  { agent, outcomes, parallel }: { agent: string; outcomes: string; parallel: number },
): Promise<void> {
  const token = await findToken();
  const queue = cases.flatMap((given, index) => sides.map((side) => ({ given, index, side })));
  const workers = Array.from({ length: Math.min(Math.max(parallel, 1), queue.length) });
  await onThisMachine(async (terminal) => {
    const host = { ...terminal, onEvent: undefined, log: { ...terminal.log, info: () => undefined } };
    async function work(): Promise<void> {
      for (let next = queue.shift(); next && !host.signal.aborted; next = queue.shift()) {
        const { given, index, side } = next;
        const folder = join(outcomes, `${side.name}-${index + 1}`);
        const trial = await tryCase(given, { ...side, agent, suiteFolder, folder, token }, host);
        side.trials[index] = trial;
        terminal.log.info(`${side.name}-${index + 1} ${given.name}: ${remarkOn(trial)}`);
      }
    }
    await Promise.all(workers.map(work));
    if (host.signal.aborted)
      throw new FullsendError(
        'It was cancelled, so there are no figures.',
        `The outcomes so far are in ${outcomes}.`,
      );
  });
}

function legendOf({ name, fullsendDir, trials }: Side): string {
  const used = new Set(trials.flatMap(({ runtime, model }) => [runtime ?? [], model ?? []].flat()));
  return `${name}: ${[existsSync(fullsendDir) ? fullsendDir : 'the defaults', ...used].join(', ')}`;
}
