import { expect, test } from '@jest/globals';
import { declareProgram } from '../../src/cli/program.js';
import { everyCommand, parse, pathOf } from './command-line.js';

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

test.each(everyCommand(declareProgram('1.0.0')).map((command) => [pathOf(command), command]))(
  '%s --help has examples of that command, which parse',
  (path, command) => {
    const examples = helpOf(command).split('\nExamples:\n')[1]?.trim().split(/\n\s*/) ?? [];
    expect(examples).not.toEqual([]);
    for (const example of examples) expect(`${parse(example)} `).toMatch(new RegExp(`^${path} `));
  },
);
