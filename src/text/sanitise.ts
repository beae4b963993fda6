import { oneLine } from './markdown.js';
import { redact } from './secrets.js';

function anyScript(names: string): string {
  return `[${names.replace(/\w+ ?/g, (name) => String.raw`\p{scx=${name.trim()}}`)}]`;
}

const RIGHT_TO_LEFT = anyScript('Arab Hebr Syrc Thaa Nkoo');
const SHAPED = anyScript('Arab Syrc Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr');
/** The flags of England, Scotland and Wales are the only text that is spelt in tags. */
const FLAG = String.raw`\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}`;
/** Single joiners, selectors and marks of direction that emoji and some scripts need in order to be spelt. */
const NEEDED = [
  String.raw`(?<=\p{ExtPict})[\uFE0E\uFE0F]`,
  String.raw`\uFE0F(?=\u20E3)`,
  String.raw`(?<=\p{ExtPict}[\uFE0F\p{EMod}]?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=${SHAPED})(?<=[\p{L}\p{M}])[\u200C\u200D]`,
  String.raw`(?<=${RIGHT_TO_LEFT}(?<=[\p{L}\p{M}])[\p{P} ]{0,2})[\u200E\u200F\u061C]`,
  String.raw`[\u200E\u200F\u061C](?=[\p{P} ]{0,2}(?=\p{L})${RIGHT_TO_LEFT})`,
].join('|');
const INVISIBLE = new RegExp(
  String.raw`(${FLAG})|(?![\n\t])(?=[\p{DI}\p{Cc}\p{Cs}\uFFF9-\uFFFB])(?!${NEEDED})[^]`,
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
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(INVISIBLE, '$1');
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
