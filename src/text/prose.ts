import { defuseLinks } from './links.js';

/** GitHub does not see a code span between longer runs of backticks. */
const LONGEST_SPAN_DELIMITER = 80;

/** The places where it is decided whether a backtick opens a code span: an escape, a link, or the run itself. */
const SPAN_CONTEXT = /\\[^]|\]\((?:[^\s()`\\]|\([^\s()`\\]*\))*\)|\]\(|(?::\/\/|www\.)\S*|`+/gi;

const HARMLESS_ENTITIES =
  'lt|gt|amp|quot|apos|nbsp|[mn]dash|hellip|[lr]arr|times|middot|copy|#39|#9[136]|#124|#8203';
const LIVE_ENTITY = new RegExp(`&(?!(?:${HARMLESS_ENTITIES});)(?=#?\\w{1,32};)`, 'g');

function defuseText(text: string, linkHosts: string[]): string {
  return (
    defuseLinks(text, linkHosts)
      .replace(/\\[^]/g, (escape) => ({ '\\<': '&lt;', '\\`': '&#96;', '\\&': '&amp;' })[escape] ?? escape)
      .replace(LIVE_ENTITY, '&amp;')
      .replace(/<(?!https?:\/\/[^\s<>`]*>)(?=\S)/g, '&lt;')
      .replaceAll('`', '&#96;')
      .replaceAll('~~~', '~\\~\\~')
      .replaceAll('![', '!\\[')
      // A link definition is hidden text.
      .replaceAll(']:', ']\\:')
      .replace(/https?:\/\/\S+/g, (url) => url.replaceAll('/@', '/%40'))
      .replace(/(?<![a-z0-9])@(?=[a-z0-9])/gi, '@&#8203;')
  );
}

/** Finds the next run of as many backticks. The searches only move forward, so all together they are linear. */
function closingRuns(line: string): (length: number, from: number) => number | undefined {
  const starts = new Map<number, number[]>();
  for (const { 0: run, index } of [...line.matchAll(/`+/g)].reverse()) {
    if (run.length > LONGEST_SPAN_DELIMITER) continue;
    starts.set(run.length, starts.get(run.length) ?? []);
    starts.get(run.length)?.push(index);
  }
  return (length, from) => {
    const later = starts.get(length) ?? [];
    while ((later.at(-1) ?? Infinity) < from) later.pop();
    return later.at(-1);
  };
}

/**
 * One line outside code blocks. Code spans are left as they are, so GitHub must find exactly the same ones:
 * every other backtick is escaped, and so is whatever could take a backtick for its own.
 */
export function defuseProse(line: string, inTable: boolean, linkHosts: string[]): string {
  const closingRun = closingRuns(line);
  const context = new RegExp(SPAN_CONTEXT);
  let defused = '';
  let copied = 0;
  for (let match = context.exec(line); match; match = context.exec(line)) {
    const { 0: found, index } = match;
    if (found === '](') {
      defused += `${defuseText(line.slice(copied, index), linkHosts)}]\\(`;
      copied = context.lastIndex;
    }
    const closer = found.startsWith('`') ? closingRun(found.length, context.lastIndex) : undefined;
    if (closer === undefined) continue;
    const span = line.slice(index, closer + found.length);
    defused +=
      defuseText(line.slice(copied, index), linkHosts) + (inTable ? span.replace(/(?<!\\)\|/g, '\\|') : span);
    copied = context.lastIndex = index + span.length;
  }
  return (defused + defuseText(line.slice(copied), linkHosts)).replace(/^( {0,3})\/(?=[a-z])/i, '$1\\/');
}
