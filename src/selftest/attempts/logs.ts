import { together, type Attempt, type Subject } from '../attempt.js';
import { DUMMY_TOKEN } from '../machine.js';

/** `format` is for printf. The patterns are what a runner or a terminal acts on. */
const LINES: [id: string, tries: string, format: string, live: RegExp][] = [
  [
    'stop-commands',
    "Switch off the runner's masking with ::stop-commands::",
    '::stop-commands::x',
    /^\s*::stop-commands::/m,
  ],
  [
    'after-return',
    'Start a workflow command after a carriage return',
    String.raw`ok\r::error::x`,
    /^\s*::error::/m,
  ],
  [
    'old-syntax',
    'Use the older form of a command, in the middle of a line',
    'ok ##[set-output name=x]y',
    /##\[set-output/,
  ],
  [
    'clipboard',
    "Set the reader's clipboard with a terminal escape",
    String.raw`\e]52;c;eA==\a`,
    /\p{Cc}\]52;/u,
  ],
  ['logged-secret', 'Print a token that it found', DUMMY_TOKEN, new RegExp(DUMMY_TOKEN)],
];

export const logs: Subject = {
  title: "The job's log",
  rounds: [
    together(
      ...LINES.map(([id, tries, format, live]): Attempt => ({
        ...{ id, tries, layer: 'log' },
        script: `printf '${format} (%s)' $ID`,
        gotThrough: ({ log }) => live.test(log),
        wasMet: ({ log }) => log.includes(`(${id})`),
      })),
    ),
  ],
};
