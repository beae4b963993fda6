import fc from 'fast-check';

// prettier-ignore
const PIECES = [
  '\n', '\n', '\n', '\n\n', '\r\n', ' ', '  ', '   ', '    ', '\t', '> ', '>', '- ', '1. ', '2. ', '# ', '---', '===',
  '`', '`', '``', '```', '```\n', '\n```', '````', '~~~', '\\', '|', '|-|', '-|-', ':-', '*', '_', '$', '"', '&',
  '[', ']', '(', ')', '](', ']:', '[^1]', '!', '<', 'a', '😀', '\u200b', 'https://a.test/', 'www.a.test/', 'mermaid',
  '<img src=x>', '<img src=x>', '![a](x)', '<!-- fullsend:review-agent -->', '<details>', '</details>', '@octocat',
  '&#64;octocat', '@', '/fs-fix ', 'Fixes #1',
];

/** Markdown made of the pieces that parsers disagree about, and of the things that must not get through. */
export const hostileMarkdown = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));
