import type { Reaction } from '../../forge/forge.js';
import type { StatusResult, StatusSettings } from './handle.js';

function reports(mode: StatusSettings['comment']['completion'], result: StatusResult): boolean {
  return mode === 'enabled' || (mode === 'on_failure' && result !== 'success');
}

/** Under `on_failure` a start comment would notify people of something that is then deleted. */
export function commentsAtStart({ comment }: StatusSettings): boolean {
  return comment.start === 'enabled' && comment.completion !== 'on_failure';
}

export function commentsAtEnd({ comment }: StatusSettings, result: StatusResult): boolean {
  return reports(comment.completion, result);
}

export function reactsAtStart({ reaction }: StatusSettings): boolean {
  return reaction.start === 'enabled';
}

export function reactionAtEnd({ reaction }: StatusSettings, result: StatusResult): Reaction | undefined {
  if (!reports(reaction.completion, result)) return undefined;
  return result === 'success' ? '+1' : 'confused';
}
