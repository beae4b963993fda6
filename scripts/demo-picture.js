// Runs the demo, and draws its headings, checks and main writes as the README's picture.
// Usage: node scripts/demo-picture.js, with dist/ built.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const LINE_HEIGHT = 17;

/** The first pattern that fits a line gives its colour. A line that none fits is left out. */
const COLOURS = [
  [/^(\$|You) /, '#e6edf3'],
  [/^\w+ on #\d+$/, '#d2a8ff'],
  [/^ +✓ node /, '#7ee787'],
  [/^ +(Label: \+|Push|Open|Request|Reply|Approve|Post or update the retro)/, '#9da7b3'],
];

const output = execFileSync(process.execPath, [join(root, 'dist/cli/index.js'), 'demo'], {
  encoding: 'utf8',
});
const lines = ['$ fullsend demo', ...output.split('\n')].flatMap((text) => {
  const colour = COLOURS.find(([pattern]) => pattern.test(text))?.[1];
  return colour ? { text: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'), colour } : [];
});
const rows = lines.map(
  ({ text, colour }, index) =>
    `<text x="${16 + 6 * text.search(/\S/)}" y="${26 + index * LINE_HEIGHT}" fill="${colour}">${text.trim()}</text>`,
);

writeFileSync(
  join(root, 'docs/demo.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" width="620" height="${26 + lines.length * LINE_HEIGHT}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13">
<rect width="100%" height="100%" rx="8" fill="#161b22"/>
${rows.join('\n')}
</svg>
`,
);
