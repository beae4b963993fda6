import { expect, test } from '@jest/globals';
import { declareProgram } from '../../src/cli/program.js';

const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];
const pathOf = (command) => (command.parent ? `${pathOf(command.parent)} ` : '') + command.name();

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

/** The command that a line would run, with nothing run. */
function parse(line) {
  const program = declareProgram('1.0.0');
  let reached;
  for (const command of everyCommand(program)) {
    command.exitOverride().configureOutput({ outputError() {}, writeErr() {} });
    if (command.commands.length === 0) command.action(() => void (reached = pathOf(command)));
  }
  const words = line.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
  program.parse(words.slice(1), { from: 'user' });
  return reached;
}

test.each(everyCommand(declareProgram('1.0.0')).map((command) => [pathOf(command), command]))(
  '%s --help has examples of that command, which parse',
  (path, command) => {
    const examples = helpOf(command).split('\nExamples:\n')[1]?.trim().split(/\n\s*/) ?? [];
    expect(examples).not.toEqual([]);
    for (const example of examples) expect(`${parse(example)} `).toMatch(new RegExp(`^${path} `));
  },
);
