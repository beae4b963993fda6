import type { Command } from 'commander';
import type { AgentFlags } from '../commands/agent.js';
import { examples, onFolder, wholeNumber } from './parts.js';

export function declareAgentCommands(program: Command): void {
  const group = program
    .command('agent')
    .description('create, register, tune and inspect agents')
    .addHelpText('after', examples('agent list', 'agent new docs-check --on pr-opened'));
  function command(usage: string, description: string, ...lines: string[]): Command {
    return onFolder(group.command(usage))
      .description(description)
      .addHelpText('after', examples(...lines));
  }
  const load = () => import('../commands/agent.js');

  tuning(
    command(
      'new [name]',
      'write a harness and a prompt, and register them',
      'agent new docs-check --role review --on pr-opened',
    ),
  )
    .option('-f, --file <spec>', 'take the name and these settings from a YAML file')
    .option('--role <role>', 'triage, review, coder or another: decides what it may write (default: triage)')
    .option('--description <text>', 'what it is for')
    .option('--on <event>', 'command:/fs-NAME (default), label:LABEL, issue-opened or pr-opened')
    .option('--trigger <cel>', 'a CEL expression, in place of --on')
    .option('--slug <slug>', "the name of its role's App")
    .option('--image <image>', 'a container image for its sandbox')
    .option('--timeout-minutes <count>', 'its time limit (default: 15)', wholeNumber)
    .option('--validation-loop', 'write out its tries at a valid result, so that you can change them')
    .option('--no-register', 'leave config.yaml alone')
    .option('--force', 'replace files that are there')
    .option('--dry-run', 'show the files and write nothing')
    .action(async (name: string | undefined, flags: AgentFlags) => (await load()).create(name, flags));

  command(
    'add <source>',
    'register a harness: a path in the configuration folder, or a URL, which is pinned',
    'agent add harness/lint.yaml',
    'agent add https://github.com/acme/agents/blob/main/harness/lint.yaml',
  )
    .option('--name <name>', "the agent's name (default: the file's)")
    .action(async (source: string, flags: AgentFlags) => (await load()).add(source, flags));

  command('list', 'list every agent, and whether it runs', 'agent list').action(async (flags: AgentFlags) =>
    (await load()).list(flags),
  );

  command(
    'show <name>',
    "print an agent's composed harness, and which file set each value",
    'agent show review',
  ).action(async (name: string, flags: AgentFlags) => (await load()).show(name, flags));

  tuning(
    command(
      'set <name>',
      "change an agent's entry in config.yaml; an empty value removes the setting",
      'agent set review --model sonnet',
      "agent set review --model ''",
    ),
  ).action(async (name: string, flags: AgentFlags) => (await load()).set(name, flags));

  command(
    'update <name> [ref]',
    "pin an agent's remote source or base to a newer commit",
    'agent update lint',
    'agent update lint v2',
  ).action(async (name: string, ref: string | undefined, flags: AgentFlags) =>
    (await load()).update(name, ref, flags),
  );

  command('remove <name>', "remove an agent's entry, and keep its files", 'agent remove lint').action(
    async (name: string, flags: AgentFlags) => (await load()).remove(name, flags),
  );
}

function tuning(command: Command): Command {
  return command
    .option('--runtime <name>', 'the agent CLI, such as claude or codex')
    .option('--model <model>', 'a short name such as sonnet, or provider/id')
    .option('--effort <level>', 'low, medium, high, xhigh or max');
}
