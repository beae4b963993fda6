import type { Thread } from '../domain/thread.js';
import { isTrackerNumber } from '../domain/tracker-number.js';
import { sameName } from '../domain/names.js';
import { ForgeError, type Forge, type ForgeReader, type Forges } from '../forge/forge.js';
import { readRevisions } from '../forge/jira/activity.js';
import { commentedSince } from '../forge/jira/comments.js';
import { changeLabels, closeIssue } from '../forge/jira/issues.js';
import { accountOf } from '../forge/jira/people.js';
import type { Desk } from './desk.js';
import { overlay } from '../forge/overlay.js';

/** The forges of one run on a tracker's issue: issues are the tracker's, and code and pull requests the forge's. */
export function withTracker(forges: Forges, desk: Desk): Forges {
  const writer = (forge: Forge) => overlay(forge, { ...reads(forge, desk), ...writes(forge, desk) });
  return {
    control: writer(forges.control),
    reader(role) {
      const forge = forges.reader(role);
      return overlay(forge, reads(forge, desk));
    },
    writer: (role, repos) => writer(forges.writer(role, repos)),
  };
}

function reads(forge: ForgeReader, desk: Desk): Partial<ForgeReader> {
  const { jira, access } = desk.tracker;
  const thread = (number: number): Promise<Thread> =>
    isTrackerNumber(number) ? desk.thread(number) : forge.thread(number);
  return {
    thread,
    pollSource: undefined,
    isSilent: isTrackerNumber,
    access: (login) => (accountOf(login) === undefined ? forge.access(login) : access(login)),
    subject: (number) => (isTrackerNumber(number) ? desk.subject(number) : forge.subject(number)),
    closingPulls: (number) => (isTrackerNumber(number) ? Promise.resolve([]) : forge.closingPulls(number)),
    async surroundings(number, since) {
      const [own, recent] = await Promise.all([thread(number), commentedSince(jira, since)]);
      const revisions = isTrackerNumber(number) ? await readRevisions(jira, number) : undefined;
      const provenance = own.provenance && { ...own.provenance, ...(revisions && { revisions }) };
      return { thread: { ...own, provenance }, linked: [], recent };
    },
    backlog: (words, repo = forge.repo) =>
      sameName(repo, forge.repo) ? desk.backlog(words) : forge.backlog(words, repo),
    filedIssues: (repo) => (sameName(repo, forge.repo) ? desk.filed() : Promise.resolve([])),
  };
}

/** A run comments on its own issue alone, so every comment's id is the tracker's. */
function writes(forge: Forge, desk: Desk): Partial<Forge> {
  const { jira } = desk.tracker;
  const refuse = (problem: string, remedy: string) =>
    Promise.reject(new ForgeError('rejected', problem, remedy));
  return {
    createComment: async (number, body) =>
      isTrackerNumber(number)
        ? (await desk.comments()).create(desk.marked(body))
        : forge.createComment(number, body),
    updateComment: async (id, body) => (await desk.comments()).update(id, desk.marked(body)),
    deleteComment: async (id) => (await desk.comments()).remove(id),
    // Jira's API has no reactions.
    react: () => Promise.resolve(0),
    unreact: () => Promise.resolve(),
    addLabels: (number, labels) =>
      isTrackerNumber(number)
        ? changeLabels(
            jira,
            number,
            labels.map((add) => ({ add })),
          )
        : forge.addLabels(number, labels),
    removeLabel: (number, remove) =>
      isTrackerNumber(number) ? changeLabels(jira, number, [{ remove }]) : forge.removeLabel(number, remove),
    close: (thread, reason) =>
      isTrackerNumber(thread.number) ? closeIssue(jira, thread.number, reason) : forge.close(thread, reason),
    assign: (number, login) =>
      accountOf(login) === undefined ? forge.assign(number, login) : Promise.resolve(),
    createIssue: ({ repo, body, ...issue }) =>
      sameName(repo, forge.repo)
        ? desk.file({ ...issue, ...desk.marked(body) })
        : refuse(`What comes from Jira is not filed in ${repo}, which others may read.`, 'File it by hand.'),
    createPull: async (pull) => forge.createPull({ ...pull, ...(await desk.forPull(pull)) }),
    updatePull: async (number, text) => forge.updatePull(number, await desk.forPull(text)),
    setProjectFields: () =>
      refuse(
        'A Jira issue cannot be on a project board of the forge.',
        "Take its scores from the agent's comment.",
      ),
  };
}
