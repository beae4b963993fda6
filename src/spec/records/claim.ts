import { FullsendError } from '../../domain/errors.js';
import { includesName, sameName } from '../../domain/names.js';
import type { Forge } from '../../forge/forge.js';
import { SPEC_LABELS } from '../markers/labels.js';

/** Assigns a triaged issue to its drafter. Repeating it finishes a claim that was cut short. */
export async function claimIssue(forge: Forge, number: number, login: string): Promise<string> {
  async function readOwn() {
    const issue = await forge.thread(number);
    const other = issue.assignees.find((assignee) => !sameName(assignee.login, login));
    if (!other) return issue;
    throw new FullsendError(`#${number} is assigned to ${other.login}.`, 'Agree with them who drafts it.');
  }

  const { kind, state, labels, assignees, url, repository } = await readOwn();
  const isTriaged = includesName(labels, 'triaged');
  const isDrafting = includesName(labels, 'drafting');
  if (kind !== 'issue' || state !== 'open' || !(isTriaged || isDrafting))
    throw new FullsendError(
      `#${number} is not an open issue labelled \`triaged\`.`,
      'Choose one that is, or comment /fs-triage on it.',
    );
  if (assignees.length === 0) {
    await forge.assign(number, login);
    // Two people may have claimed it at once, and the forge ignores someone who cannot be assigned.
    if ((await readOwn()).assignees.length === 0)
      throw new FullsendError(`${login} cannot be assigned to #${number}.`, 'Ask for triage access.');
  }
  if (!repository.labels.some(({ name }) => sameName(name, 'drafting')))
    await forge.createLabel({ name: 'drafting', ...SPEC_LABELS.drafting });
  if (!isDrafting) await forge.addLabels(number, ['drafting']);
  if (isTriaged) await forge.removeLabel(number, 'triaged');
  return url;
}
