import { describe, expect, test } from '@jest/globals';
import { declareProgram } from '../../src/cli/program.js';
import { expressionChecker } from '../../src/validate/expressions.js';
import { everyCommand, parse, pathOf } from '../cli/command-line.js';
import { blocksIn, PAGES, read, ROOT } from './pages.js';
import { problemsInYaml } from './yaml.js';

/** The code spans that fit, each after its page. */
function spans(pattern) {
  return PAGES.flatMap(({ path, spans }) =>
    [...new Set(spans)].filter((span) => pattern.test(span)).map((span) => [path, span]),
  );
}

test('every block names a language that is checked, or one that needs no check', () => {
  const known = ['yaml', 'json', 'sh', 'console', '', 'markdown', 'python', 'js'];
  expect(PAGES.flatMap(({ blocks }) => blocks.filter(({ info }) => !known.includes(info)))).toEqual([]);
});

describe('YAML', () => {
  test.each(blocksIn('yaml'))('%s is valid', async (_, text) => {
    expect(await problemsInYaml(text)).toEqual([]);
  });

  test.each([
    ['budget: { rnu: 5 }', 'rnu'],
    ['trigger: event.transition.kind == "opend"', 'opend'],
    ['- uses: fullsend-ai/fullsend@v1\n  with: { comand: poll }', 'comand'],
    ['permissions: { issue: write }', 'issue'],
    ['colour: blue', 'no config'],
  ])('%j is not', async (text, named) => {
    expect(await problemsInYaml(text)).toEqual([expect.stringContaining(named)]);
  });
});

test.each(blocksIn('json'))('%s is JSON', (_, text) => {
  expect(() => JSON.parse(text)).not.toThrow();
});

describe('CEL outside YAML', () => {
  const check = expressionChecker(ROOT);

  test.each(spans(/^(?!\w+: ).*\b(event|entity)\b.* (==|!=|>|<|in) /))('%s: %s', async (file, source) => {
    const findings = await check(source, 'trigger', { file, line: 1 });
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe('commands', () => {
  const commands = everyCommand(declareProgram('1.0.0'));
  const lines = blocksIn('sh', 'console').flatMap(([place, text]) =>
    Array.from(
      text.replaceAll('\\\n', '').matchAll(/^(?:\$ |\w+=\S+ | *)(fullsend .*?)(?: +# .*)?$/gm),
      ([, line]) => [place, line],
    ),
  );

  test.each(lines)('%s: %s', (_, line) => {
    expect(parse(line.replace('$ISSUE_NUMBER', '7'))).toMatch(/^fullsend \w/);
  });

  // Prose leaves out arguments, so only names and flags count. `fetch-skill` exists only in the sandbox.
  test.each(spans(/^fullsend (?!fetch-skill)[a-z]/))('%s names %s', (_, span) => {
    const names = (command) => [pathOf(command), ...command.aliases().map((alias) => `fullsend ${alias}`)];
    const command = commands.findLast((each) =>
      names(each).some((name) => `${span} `.startsWith(`${name} `)),
    );
    const flags = command.options.map(({ long }) => long);
    expect(span.slice(pathOf(command).length)).not.toMatch(command.commands.length > 0 ? /^ [a-z]/ : /^\S/);
    expect(flags).toEqual(expect.arrayContaining(span.match(/--[a-z-]+/g) ?? []));
  });

  test('every flag that stands alone belongs to a command', () => {
    const ours = ['--help', ...commands.flatMap(({ options }) => options.map(({ long }) => long))];
    const ofOtherPrograms = [
      '--prefix',
      '--memory',
      '--no-login-shell',
      '--rounds',
      '--latency',
      '--requests',
    ];
    const named = spans(/^--[a-z]/).map(([, span]) => span.split(/[ =]/)[0]);
    expect(named.filter((flag) => ![...ours, ...ofOtherPrograms].includes(flag))).toEqual([]);
  });

  test("every script that the contributors' page names exists", () => {
    const named = Array.from(read('docs/contributing.md').matchAll(/npm run ([\w:]+)/g), ([, name]) => name);
    expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(expect.arrayContaining(named));
  });
});
