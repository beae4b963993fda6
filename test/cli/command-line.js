import { declareProgram } from '../../src/cli/program.js';

export const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];
export const pathOf = (command) => (command.parent ? `${pathOf(command.parent)} ` : '') + command.name();

/** The command that a line would run, with nothing run. It throws if the line is refused. */
export function parse(line) {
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
