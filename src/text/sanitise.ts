import { oneLine } from './markdown.js';
import { redact } from './secrets.js';

const SHAPED_LETTER = String.raw`[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Kannada}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Telugu}]`;
/** Single joiners and selectors that emoji and some scripts need in order to be spelt. */
const NEEDED = [
  String.raw`(?<=\p{ExtPict})\uFE0F`,
  String.raw`\uFE0F(?=\u20E3)`,
  String.raw`(?<=\p{ExtPict}[\uFE0F\p{EMod}]?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=${SHAPED_LETTER})[\u200C\u200D](?=${SHAPED_LETTER})`,
].join('|');
const INVISIBLE = new RegExp(
  String.raw`(?![\n\t])(?=[\p{DI}\p{Cc}\p{Cs}\uFFF9-\uFFFB])(?!${NEEDED})[^]`,
  'gu',
);

/** GitHub's and GitLab's together. GitLab also takes the word "issue" between a keyword and its reference. */
const KEYWORD = 'clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?';
const REFERENCE = String.raw`[\w./-]{0,200}\\?#|G[HL]-|issue:[\w./-]{0,200}|https?:\/\/\S{1,300}\/(?:issues|pull|work_items)\/(?:incident\/)?`;
const CLOSING_KEYWORD = new RegExp(
  String.raw`((?<![a-z0-9])(?:${KEYWORD})(?![a-z0-9])[\s:*_~]{0,100})(issues? +)?(?=(?:\[[^\]\n]{0,200}\]\(|[[<\\])?(?:${REFERENCE})\d)`,
  'gi',
);

/** Also makes every line end in LF. */
export function removeInvisible(text: string): string {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(INVISIBLE, '');
}

/** `Fixes #12` becomes `Fixes the issue #12`, which still links and closes nothing. */
export function defuseClosingKeywords(text: string): string {
  return text.replace(
    CLOSING_KEYWORD,
    (_, keyword: string, noun: string | undefined) =>
      `${keyword}${/\s$/.test(keyword) ? '' : ' '}the ${noun ?? 'issue '}`,
  );
}

/** The issues that a text's closing keywords are aimed at. Without `repo`, one is in the text's own repository. */
export function closedIssues(text: string): { repo: string | undefined; number: number }[] {
  return [...text.matchAll(CLOSING_KEYWORD)].flatMap(({ 0: keyword, index }) => {
    const target = text.slice(index + keyword.length, index + keyword.length + 600);
    const [, repo, number] =
      /(?:([\w.-]+\/[\w.-]+)(?:\\?#|\/issues\/|\/pull\/)|#|GH-)(\d{1,9})/i.exec(target) ?? [];
    return number ? { repo, number: Number(number) } : [];
  });
}

/** Invisible characters go first, so that they cannot hide a secret or a keyword. */
export async function sanitisePlain(text: string, secrets: string[]): Promise<string> {
  return defuseClosingKeywords(await redact(removeInvisible(text), secrets));
}

/** Markdown that reads as written and does nothing: it notifies, loads, hides, commands and closes nothing. */
export async function sanitise(
  text: string,
  secrets: string[] = [],
  linkHosts: string[] = [],
): Promise<string> {
  const { defuseMarkdown } = await import('./defuse.js');
  return defuseMarkdown(await sanitisePlain(text, secrets), linkHosts);
}

/** One line of at most `max` characters, for a place that renders no Markdown, such as a title. */
export async function sanitiseLine(text: string, max: number, secrets: string[] = []): Promise<string> {
  return oneLine(await sanitisePlain(text, secrets), max).replace(/(?<![a-z0-9])@(?=[a-z0-9])/gi, '＠');
}
