import { atLeast } from '../../domain/access.js';
import type { Comment } from '../../domain/thread.js';
import { oneLine } from '../../text/markdown.js';
import { PARKING_LABELS, SOURCE_STATES } from '../markers/labels.js';
import { enter, park, pullOf, resume } from './moves.js';
import { hasLabel, isOpen, type Item, type Source, type Survey, type Work } from './survey.js';

/** `/fs-triage` is the router's. */
const COMMAND = /^\s*\/(?:(?:fs-)?(ready|replan|implement|retry)|(triage))[.,;:!?]*(?!\S)/i;
/** An older one was not meant for the scheduler, or has been refused all day. */
const COMMAND_LIFE_MS = 24 * 3_600_000;
const LONGEST_HINT = 2000;

interface Command {
  name: string;
  hint: string | undefined;
  comment: Comment;
}

/** Those not yet answered, whoever gave them. */
export function commandsOn({ issue, before }: Item, now: Date): Command[] {
  if (issue.state !== 'open') return [];
  return issue.comments.flatMap((comment) => {
    if (comment.author.bot || comment.id <= (before.last_command ?? 0)) return [];
    const [typed, name = 'ready'] = COMMAND.exec(comment.body) ?? [];
    if (!typed || now.getTime() - Date.parse(comment.createdAt) > COMMAND_LIFE_MS) return [];
    const hint = oneLine(comment.body.slice(typed.length), LONGEST_HINT) || undefined;
    return [{ name: name.toLowerCase(), hint, comment }];
  });
}

/** An issue that the loop has never touched may be using these words for something else. */
export function takesCommands(item: Work | Source): boolean {
  if ('managed' in item || item.link || item.ids.length > 0) return true;
  return SOURCE_STATES.some((label) => hasLabel(item.issue, label));
}

/** What people have said and done since the last pass. */
export function hearPeople(survey: Survey): void {
  for (const item of [...survey.works.values(), ...survey.sources.values()]) {
    if (!isOpen(item) || !takesCommands(item)) continue;
    if ('managed' in item) followLabels(item);
    else if (
      item.state.parked &&
      (!hasLabel(item.issue, 'needs-human') || hasLabel(item.issue, 'ready-to-plan'))
    )
      askForPlan(item, undefined);

    for (const command of commandsOn(item, survey.now)) {
      const { name, comment } = command;
      const minimum = name === 'ready' ? 'triage' : 'write';
      if (!atLeast(survey.board.access.get(comment.author.login) ?? 'none', minimum)) {
        survey.problems.push(
          `${comment.url}:1: /fs-${name} needs ${minimum} access. Someone who has it can give the command.`,
        );
        continue;
      }
      item.state.last_command = comment.id;
      if ('managed' in item) commandWork(item, command);
      else commandSource(item, command);
    }
  }
}

function followLabels(work: Work): void {
  const { state, issue } = work;
  const pull = pullOf(work);
  const onIssue = PARKING_LABELS.find((label) => hasLabel(issue, label));
  const onPull = pull && pull.state !== 'merged' && hasLabel(pull, 'needs-human') ? 'needs-human' : undefined;
  // A conflict labels the pull request too, and taking off the issue's label is enough to lift it.
  const shown = onIssue ?? (state.parked && state.parked !== 'needs-human' ? undefined : onPull);
  if (shown === state.parked) return;
  if (!shown) {
    resume(work);
    return;
  }
  work.halted = !state.parked;
  park(work, shown, `a person to remove \`${shown}\`${onIssue ? '' : ` from #${pull?.number}`}`);
}

function commandWork(work: Work, { name, hint, comment }: Command): void {
  if (name === 'implement') work.state.front = comment.id;
  // The stored state counts too: a crash may have come between moving the label and storing the command.
  const wasBlocked = [work.state, work.before].some(
    ({ parked }) => parked === 'blocked' || parked === 'needs-human',
  );
  if (!wasBlocked || (name !== 'retry' && name !== 'replan')) return;
  work.halted = false;
  if (name === 'retry') resume(work);
  else park(work, 'needs-replan', 'a new plan');
  work.state.hint = hint;
}

function commandSource(source: Source, { name, hint }: Command): void {
  const planned = source.link !== undefined || source.state.stage === 'plan';
  if (name === 'ready' && !planned) source.start = { agent: 'triage', label: 'ready-for-triage' };
  if (name === 'replan' && (planned || source.ids.length > 0)) askForPlan(source, hint);
}

function askForPlan(source: Source, hint: string | undefined): void {
  Object.assign(source.state, { parked: undefined, lost: undefined, tries: 1, hint });
  enter(source, 'plan');
}
