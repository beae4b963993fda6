import { FullsendError } from '../../domain/errors.js';

const OPENED = 'event.transition.kind == "opened" && event.entity.kind ==';

/** The CEL for one of `--on`'s short forms, and the same in words. */
export function triggerFor(on: string): { trigger: string; when: string } {
  const [, kind = '', value = ''] = /^([^:]*):?(.*)$/s.exec(on.trim()) ?? [];
  const argument = value.trim();
  switch (argument ? `${kind.toLowerCase()}:` : kind.toLowerCase()) {
    case 'issue-opened':
      return { trigger: `${OPENED} "work_item"`, when: 'an issue is opened' };
    case 'pr-opened':
      return { trigger: `${OPENED} "change_proposal"`, when: 'a pull request is opened' };
    case 'label:':
      return {
        trigger: `event.transition.kind == "label_changed" && event.transition.label.action == "added" && event.transition.label.name.${isInAnyCase(argument)}`,
        when: `the label ${argument} is added`,
      };
    case 'command:':
      if (!/^\/fs-[\w-]+$/.test(argument))
        throw new FullsendError(
          `The workflow would never see the command ${argument}.`,
          'Use one word that starts with /fs-.',
        );
      return {
        trigger: `event.transition.kind == "comment_added" && has(event.transition.comment.command) && event.transition.comment.command.${isInAnyCase(argument)}`,
        when: `someone comments ${argument}`,
      };
    default:
      throw new FullsendError(
        `"${on}" is no event for --on.`,
        'Give command:/fs-NAME, label:LABEL, issue-opened or pr-opened.',
      );
  }
}

/** As with the built-in labels and commands. */
function isInAnyCase(text: string): string {
  return `matches(${JSON.stringify(`(?i)^${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`)})`;
}
