import { cli } from '../../test/e2e/scene.js';
import { scratchRepo } from '../../test/git/scratch-repo.js';
import { id, pathOf, record } from '../../test/spec/records/files.js';
import { median, MEMORY_PROBE, millisecondsOf, peakMegabytes } from './timing.js';

const REQUIREMENTS = 10_000;
const [FILES, TESTS_PER_FILE] = [2000, 50];
const range = (count) => [...Array(count).keys()];

function requirements(count) {
  const fields = (number) => ({
    type: 'event-driven',
    text: `When a shopper removes item ${number}, the cart shall show the total of the items that remain.`,
    relationships: number > 0 ? [{ type: 'depends-on', target: id(number - 1) }] : [],
  });
  return Object.assign({}, ...range(count).map((number) => record(number, fields(number))));
}

/** Every test is tagged by a comment, and every file uses the same names: the hardest way to bind. */
const STYLES = {
  pytest: {
    path: (file) => `tests/test_part${file}.py`,
    source: (file, tests) =>
      tests.map(([name, tag]) => `# ${tag}\ndef test_${name}():\n    pass\n`).join('\n'),
    testcase: (file, name) => `classname="tests.test_part${file}" name="test_${name}"`,
  },
  Jest: {
    path: (file) => `tests/part${file}.test.js`,
    source: (file, tests) =>
      `describe('part ${file}', () => {\n${tests.map(([name, tag]) => `  // ${tag}\n  test('handles case ${name}', () => {});\n`).join('\n')}});\n`,
    testcase: (file, name) =>
      `classname="part ${file} handles case ${name}" name="part ${file} handles case ${name}"`,
  },
};

function suite({ path, source, testcase }) {
  const names = range(TESTS_PER_FILE);
  const tagged = (file) =>
    names.map((name) => [name, `@req:${id((file * TESTS_PER_FILE + name) % REQUIREMENTS)}`]);
  const output = `<system-out>${'A line of output.\n'.repeat(20)}</system-out>`;
  const cases = (file) =>
    names.map((name) => `<testcase ${testcase(file, name)} time="0.01">${output}</testcase>\n`);
  return {
    ...Object.fromEntries(range(FILES).map((file) => [path(file), source(file, tagged(file))])),
    'saved.xml': `<testsuites>${range(FILES)
      .map((file) => `<testsuite name="part ${file}">${cases(file).join('')}</testsuite>`)
      .join('')}</testsuites>`,
    '.fullsend/config.yaml': 'spec_loop: { test_command: cp saved.xml new.xml, junit: [new.xml] }',
  };
}

async function timed(repo, args, expected) {
  const times = [];
  let output;
  for (let round = 0; round < 3; round++) {
    const run = () => cli(['spec', ...args], { cwd: repo.directory, env: { ...repo.env, ...MEMORY_PROBE } });
    times.push(await millisecondsOf(async () => (output = await run())));
    if (!output.stdout.includes(expected)) throw new Error(`${output.stdout.slice(-500)}${output.stderr}`);
  }
  return { seconds: median(times) / 1000, megabytes: peakMegabytes(output.stdout + output.stderr) };
}

export async function* measure() {
  const repo = scratchRepo();
  for (const count of [10, REQUIREMENTS]) {
    const files = requirements(count);
    const base = repo.commit(files);
    repo.commit({
      [pathOf(count - 1)]: files[pathOf(count - 1)].replace('active', 'retired'),
      ...record(count),
    });
    const { seconds } = await timed(repo, ['validate', '--base', base], `No problems in ${count + 1} `);
    yield {
      label: `spec validate, ${count} requirements, against a base`,
      value: seconds,
      most: 3,
      unit: 's',
    };
  }
  const withoutTests = repo.commit(requirements(REQUIREMENTS));
  for (const [name, style] of Object.entries(STYLES)) {
    repo.git('reset', '--quiet', '--hard', withoutTests);
    repo.commit(suite(style));
    const { seconds, megabytes } = await timed(repo, ['check'], `green. ${REQUIREMENTS} of`);
    yield {
      label: `Evidence from 100,000 cases, in the form that ${name} writes`,
      value: seconds,
      most: 5,
      unit: 's',
    };
    yield { label: '  memory', value: megabytes, most: 500, unit: 'MB' };
  }
  repo.remove();
}
