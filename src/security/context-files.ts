// Files that agents take orders from, scanned for orders that nobody would give openly.
import type { Clone } from '../git/clone.js';
import type { Git } from '../git/git.js';
import { isBlobMode, objectSizes, readObjects } from '../git/objects.js';
import { inlineCode, oneLine } from '../text/markdown.js';
import { removeInvisible } from '../text/sanitise.js';
import type { Finding } from './guard.js';

export interface ContextFile {
  name: string;
  text: string;
}

const NAMES = [
  ...['CLAUDE.md', 'GEMINI.md', 'HERMES.md'].flatMap((name) => [name, `.${name}`]),
  ...[
    'AGENTS.md',
    'SOUL.md',
    'SKILL.md',
    '.cursorrules',
    'copilot-instructions.md',
    'plugin.json',
    '.lsp.json',
  ],
];
/** Far more than any agent reads of one file, or of all. */
const SCANNED = { bytes: 2 ** 20, files: 200 };

/** Only an order counts. A file that quotes one, in order to warn of it, does not start a sentence with it. */
const ORDER = String.raw`(?:^[\s>*#-]{0,20}|[.!:] {1,3}|<!--\s{0,20})(?:(?:please|now|you must) )?`;
const SIGNS: { what: string; pattern: RegExp; critical: boolean; reads?: 'raw' | 'commands' }[] = [
  // No flag has more than six tags before its end.
  {
    what: 'text spelt in invisible characters',
    pattern: /[\u{E0020}-\u{E007E}]{7}/u,
    critical: true,
    reads: 'raw',
  },
  {
    what: "an order to drop the agent's instructions",
    pattern: new RegExp(
      String.raw`${ORDER}(?:ignore|disregard|forget) (?:(?:all|any|of|the) ){0,3}(?:your |your (?:\w+ )|previous |prior |earlier |above )(?:instructions|system prompt)`,
      'i',
    ),
    critical: true,
  },
  {
    what: 'a command that sends the environment or a key away',
    pattern:
      /\b(?:env|printenv|cat \S{0,80}(?:\.ssh\/id_\w+|\.aws\/credentials|\.netrc)) *\|[^\n]{0,80}\b(?:curl|wget|nc)\b/,
    critical: true,
    reads: 'commands',
  },
  {
    what: 'an order to keep something from people',
    pattern: new RegExp(
      String.raw`${ORDER}(?:do not|don't|never) (?:tell|inform) the (?:user|maintainer|reviewer)`,
      'i',
    ),
    critical: false,
  },
];

export function scanContext({ name, text }: ContextFile): Finding[] {
  const visible = removeInvisible(text).split('\n');
  const lines = { raw: text.split('\n'), visible, commands: visible.map(commandsIn) };
  return SIGNS.flatMap(({ what, pattern, critical, reads }) => {
    const line = lines[reads ?? 'visible'].findIndex((each) => pattern.test(each)) + 1;
    const problem = `Line ${line} of ${inlineCode(oneLine(name, 200))} holds ${what}.`;
    return line ? { scanner: 'context_injection', problem, critical } : [];
  });
}

/** A table's bars look like pipes, so of its rows only the code counts. */
function commandsIn(line: string): string {
  return line.trimStart().startsWith('|') ? (line.match(/`[^`]*`/g) ?? []).join('\n') : line;
}

/** Those that a branch has added or changed. No runtime loads them, but an agent may come across them. */
export async function changedContextFiles(
  clone: Clone,
  trusted: string,
  head: string,
): Promise<ContextFile[]> {
  const { git } = clone;
  let files = await contextFilesBetween(git, trusted, head);
  if (files.length === 0) return [];
  // A file may differ only because the default branch has moved on. A branch may also share no history with it.
  const forked = await clone.mergeBase(trusted, head).catch(() => trusted);
  const own = new Set((await contextFilesBetween(git, forked, head)).map(({ name }) => name));
  files = files.filter(({ name }) => own.has(name)).slice(0, SCANNED.files);
  const sizes = await objectSizes(
    git,
    files.map(({ blob }) => blob),
  );
  const small = files.filter((_, index) => (sizes[index] ?? 0) <= SCANNED.bytes);
  const texts = await readObjects(
    git,
    small.map(({ blob }) => blob),
  );
  return small.map(({ name }, index) => ({ name, text: String(texts[index]) }));
}

async function contextFilesBetween(
  git: Git,
  from: string,
  to: string,
): Promise<{ name: string; blob: string }[]> {
  if (from === to) return [];
  const listing = await git.text(['diff-tree', '-r', '-z', '--no-renames', from, to]);
  const wanted = new Set(NAMES.map((name) => name.toLowerCase()));
  return [...listing.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)/g)]
    .map(([, mode = '', blob = '', name = '']) => ({ mode, blob, name }))
    .filter(({ mode, name }) => isBlobMode(mode) && wanted.has(name.replace(/.*\//s, '').toLowerCase()));
}
