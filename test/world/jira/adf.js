// Jira's rules for the part of Atlassian Document Format that can be written without an editor.
const INLINE = ['text', 'hardBreak', 'mention', 'emoji', 'inlineCard'];
const LISTS = ['bulletList', 'orderedList'];
const NESTED = ['paragraph', 'codeBlock', ...LISTS];
const BLOCKS = [...NESTED, 'heading', 'blockquote', 'rule', 'table'];
const CHILDREN = {
  doc: [...BLOCKS, 'expand'],
  expand: BLOCKS,
  paragraph: INLINE,
  heading: INLINE,
  codeBlock: ['text'],
  blockquote: NESTED,
  bulletList: ['listItem'],
  orderedList: ['listItem'],
  listItem: NESTED,
  table: ['tableRow'],
  tableRow: ['tableHeader', 'tableCell'],
  tableHeader: NESTED,
  tableCell: NESTED,
};
const MAY_BE_EMPTY = ['doc', 'paragraph', 'heading', 'codeBlock'];

/** Why Jira would refuse a document, if it would. */
export function adfFault(document) {
  if (document?.type !== 'doc' || document.version !== 1) return 'not a document';
  if (JSON.stringify(document).length > 32_767) return 'CONTENT_LIMIT_EXCEEDED';
  return nodesIn(document).map(faultOf).find(Boolean);
}

export function nodesIn(node) {
  return [node, ...(node.content ?? []).flatMap(nodesIn)];
}

function faultOf({ type, text, content = [], marks = [] }) {
  const kinds = marks.map((mark) => mark.type);
  if (type === 'text' && !text) return 'empty text';
  if (new Set(kinds).size < kinds.length) return 'a mark twice';
  if (kinds.includes('code') && kinds.some((kind) => kind !== 'code' && kind !== 'link'))
    return 'styled code';
  if (CHILDREN[type] && content.length === 0 && !MAY_BE_EMPTY.includes(type)) return `empty ${type}`;
  if (type === 'listItem' && LISTS.includes(content[0].type)) return 'an item that starts with a list';
  const stray = content.find((child) => !CHILDREN[type]?.includes(child.type));
  return stray && `${stray.type} in ${type}`;
}

/** What the editor makes of typed lines. */
export function typed(text) {
  const content = text
    .split('\n')
    .map((line) => ({ type: 'paragraph', content: line ? [{ type: 'text', text: line }] : [] }));
  return { version: 1, type: 'doc', content };
}
