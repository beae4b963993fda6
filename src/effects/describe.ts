import type { Block, Effect } from '../domain/effect.js';
import { neutralise } from '../text/log.js';
import { codeBlock, oneLine, plural } from '../text/markdown.js';

const LINE_LIMIT = 400;

const VERDICTS = { approve: 'Approve', 'request-changes': 'Request changes to', comment: 'Comment on' };
const PULL_CHANGES = {
  ready: 'Mark ready',
  update: 'Update the branch',
  enqueue: 'Queue for merging',
  squash: 'Squash and merge',
};

function action(effect: Effect): string {
  switch (effect.kind) {
    case 'comment':
      return effect.sticky ? `Post or update the ${effect.sticky} comment` : 'Post a comment';
    case 'labels': {
      const changes = [...effect.add.map((name) => `+${name}`), ...effect.remove.map((name) => `-${name}`)];
      return `Label: ${changes.join(', ') || 'no change'}`;
    }
    case 'close':
      return `Close as ${effect.reason.replace('-', ' ')}`;
    case 'review':
      return `${VERDICTS[effect.verdict]} ${effect.sha.slice(0, 7)}, with ${plural(effect.comments.length, 'line comment')}`;
    case 'reply':
      return effect.resolve ? 'Reply to a review thread and resolve it' : 'Reply to a review thread';
    case 'file-issue':
      return `File an issue in ${effect.repo}: ${effect.title}`;
    case 'push':
      return `Push ${effect.sha.slice(0, 7)} to ${effect.branch}`;
    case 'open-pull':
      return `Open a pull request into ${effect.base}: ${effect.title}`;
    case 'withdraw-auto-merge':
      return `Withdraw our auto-merge from #${effect.number}, if it is on`;
    case 'project-fields': {
      const fields = Object.entries(effect.fields).map(([name, value]) => `${name} = ${value}`);
      return `Set on project ${effect.owner}/${effect.project}: ${fields.join(', ')}`;
    }
    case 'change-pull':
      return `${PULL_CHANGES[effect.change]} at ${effect.sha.slice(0, 7)}`;
    case 'run-workflow':
      return effect.again ? `Run ${effect.workflow} again` : `Start ${effect.workflow}`;
    case 'script':
      return `Run ${effect.name}`;
    case 'handoff':
      return `Hand off to ${effect.to}`;
  }
}

function textOf(blocks: Block[]): string {
  const texts = blocks.map((block) => {
    if (typeof block === 'string') return block;
    if ('code' in block) return codeBlock(block.code, block.language);
    if ('folded' in block) return `▸ ${block.summary}\n\n${textOf(block.folded)}`;
    return block.receipts.length > 0 ? `${block.heading} (links, once they exist)` : '';
  });
  return texts.filter(Boolean).join('\n\n');
}

function blocksOf(effect: Effect): Block[] {
  if (effect.kind === 'comment') return [...effect.body, effect.footer ?? ''];
  if (effect.kind !== 'review') return 'body' in effect ? effect.body : [];
  return [...effect.body, ...effect.comments.flatMap(({ path, line, body }) => [`${path}:${line}`, ...body])];
}

/** One line, safe to print. */
export function describeEffect(effect: Effect): string {
  return oneLine(neutralise(action(effect)), LINE_LIMIT) + (effect.on ? ` (on the new ${effect.on})` : '');
}

/** That line, and under it the text to be posted, as the plan wrote it. Safe to print. */
export function previewEffect(effect: Effect): string {
  const text = neutralise(textOf(blocksOf(effect))).replace(/^(?=.)/gm, '  ');
  return [describeEffect(effect), text].filter(Boolean).join('\n\n');
}
