import { FullsendError } from '../../domain/errors.js';
import { sameName } from '../../domain/names.js';
import { ACTIONS_BOT, roleBots } from '../../domain/role-bots.js';
import { connectGitHub } from '../../forge/github/connect.js';
import type { Board } from '../../spec/scheduler/board.js';
import { decide } from '../../spec/scheduler/decide.js';
import { openLoop } from '../../spec/scheduler/open-loop.js';
import { carryOut, describeActions, type PassOptions } from '../../spec/scheduler/pass.js';
import { hasSpecMarker, readBoard } from '../../spec/scheduler/read.js';
import { showStatus } from '../../spec/scheduler/show-status.js';
import { connectionOf } from '../context/github.js';
import { onThisMachine } from '../context/host.js';
import { confirm, log, print, printJson } from '../terminal.js';

export interface BoardFlags {
  repo?: string;
  fullsendDir?: string;
  bot?: string;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export function specStatus(flags: BoardFlags): Promise<void> {
  return withBoard(flags, (board) => {
    const { status, actions } = decide(board, new Date());
    if (flags.json) {
      printJson({ ...status, pending: describeActions(actions) });
      return;
    }
    print(showStatus(status, 'text'));
    if (actions.length > 0)
      print('\nThis is the board after the next pass, which has changes to make.', 'dim');
  });
}

export function specSchedule(flags: BoardFlags): Promise<void> {
  return withBoard(flags, async (board, options, login) => {
    const { actions, status } = decide(board, new Date());
    const effects = describeActions(actions);
    if (!flags.json) print(effects.join('\n') || 'There is nothing to do.');
    for (const problem of status.problems) log.warn(problem);
    if (!flags.dryRun) demandOwner(board, login);
    const written =
      !flags.dryRun && actions.length > 0 && (flags.yes === true || (await confirm('Write these?')));
    const failures = written ? await carryOut(actions, options) : [];
    if (flags.json) printJson({ effects, written, failures });
    for (const failure of failures) log.error(failure);
    if (failures.length > 0) process.exitCode = 1;
  });
}

/** A person's token is not the loop's, so every login that the loop may be writing as counts as ours. */
function withBoard(
  flags: BoardFlags,
  use: (board: Board, options: PassOptions, login: string) => Promise<void> | void,
): Promise<void> {
  return onThisMachine(async (host) => {
    const connection = await connectionOf(host, flags.repo);
    const fullsendDir = flags.fullsendDir ?? '.fullsend';
    const own = connectGitHub(connection).control;
    const [{ clone, config }, { dispatcher: login }] = await Promise.all([
      openLoop(own, { ...host, fullsendDir }),
      own.trustedFiles(fullsendDir),
    ]);
    const apps = [...config.trusted_bots, ...(flags.bot ? [flags.bot] : [])].map((app) =>
      app.replace(/(\[bot\])?$/i, '[bot]'),
    );
    const self = [login, ACTIONS_BOT, ...apps, ...roleBots(connection.repo.split('/')[0] ?? '')];
    const options = {
      forge: connectGitHub({ ...connection, self }).control,
      clone,
      config,
      secrets: host.secrets,
      log,
    };
    const board = await readBoard(options, new Date());
    board.firesEvents &&= !markedTexts(board).some(({ author }) => author.login === ACTIONS_BOT);
    const stranger = markedTexts(board).find(({ ours, author }) => !ours && author.bot);
    if (stranger)
      log.warn(`What ${stranger.author.login} wrote is left out. If that is your App, name it with --bot.`);
    await use(board, options, login);
  });
}

function markedTexts({ issues }: Board) {
  return issues.flatMap((issue) => [issue, ...issue.comments]).filter(hasSpecMarker);
}

/** The agents would not believe a state that someone else had written. */
function demandOwner(board: Board, login: string): void {
  const other = markedTexts(board).find(
    ({ ours, author }) => (ours || author.bot) && !sameName(author.login, login),
  );
  if (!other) return;
  throw new FullsendError(
    `This board is kept by ${other.author.login}, and your token is ${login}'s.`,
    "Start the scheduler's workflow instead, or add --dry-run.",
  );
}
