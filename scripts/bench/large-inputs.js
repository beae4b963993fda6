// Inputs of any size that nobody tuned to: files and comments that differ from one another.

const WORDS = 'the page count of results is wrong when total size rounds down after we changed paging'.split(
  ' ',
);

export const numbers = (count) => Array.from({ length: count }, (_, at) => at);
export const words = (seed, count) =>
  numbers(count)
    .map((at) => WORDS[(seed * 7 + at * at) % WORDS.length])
    .join(' ');

export const pathOf = (index) => `packages/p${index % 97}/src/d${index % 13}/module-${index}.js`;

/** `version` changes one line in five. */
export function sourceFiles(count, version = 0) {
  const line = (index, at) =>
    `export const v${index}_${at} = '${words(index + at, 4)} ${at % 5 ? 0 : version}';\n`;
  const text = (index) =>
    numbers(5 + (index % 30))
      .map((at) => line(index, at))
      .join('');
  return Object.fromEntries(numbers(count).map((index) => [pathOf(index), text(index)]));
}

/** Prose, code, links and mentions. Each ends with `note-N.`, by which a check can count them. */
export function commentText(index) {
  const extra = [
    '',
    `\n\n\`\`\`js\n${words(index, 20)}\n\`\`\``,
    '\n\n@maintainer see https://example.com/a_b',
    '\n\n> ' + words(index, 30),
  ];
  return `${words(index, 10 + (index % 120))}${extra[index % extra.length]}\n\nnote-${index}.`;
}
