import { cp, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { GUEST } from '../../domain/guest-paths.js';
import { writeFiles } from '../../sandbox/folders.js';
import type { Mount } from '../../sandbox/sandbox.js';
import { installPinned, pinOf, type Program } from '../pinned-package.js';
import type { Instructions, Persona, Runtime, RuntimeHost } from '../runtime.js';
import { GUEST_AGENT, GUEST_PLUGINS, type AgentCli } from './agent-cli.js';
import { openConversation } from './conversation.js';
import { NODE } from './pins.js';

/** The oldest that pi runs on. */
const OLDEST_NODE = '22.19.0';

export function cliRuntime(cli: AgentCli): Runtime {
  return {
    ...cli,
    async install(instructions, host) {
      const mounts = await Promise.all([
        layOut(cli, instructions, host),
        ...cli.programs.map(async (program) => ({
          ...(await mountProgram(program, host)),
          bulky: program.name === cli.name,
        })),
      ]);
      const plugins = instructions.plugins.map(({ name, path }) => ({
        host: path,
        guest: `${GUEST_PLUGINS}/${name}`,
      }));
      return {
        mounts: [...mounts, ...plugins],
        open: (session) => openConversation(cli, instructions, session),
      };
    },
  };
}

async function mountProgram(program: Program, host: RuntimeHost): Promise<Mount> {
  const guest = `${GUEST.tools}/${program.name}`;
  if (program === NODE && process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0)
    return { host: process.execPath, guest: `${guest}/bin/node` };
  return { host: await installPinned(pinOf(program), host), guest };
}

async function layOut(cli: AgentCli, instructions: Instructions, host: RuntimeHost): Promise<Mount> {
  const { builtinDir, render } = host;
  const { skills, conventions } = instructions;
  const list = skills.map(
    ({ name, description }) => `- \`${GUEST_AGENT}/skills/${name}/SKILL.md\`: ${description}`,
  );
  async function fullPrompt({ prompt }: Persona): Promise<string> {
    const parts = [
      prompt,
      list.length > 0 && (await render('skills', { skills: list.join('\n') })),
      conventions && (await render('conventions', { conventions })),
    ];
    return parts.filter(Boolean).join('\n\n');
  }

  const folder = await mkdtemp(join(host.scratch, 'agent-'));
  await Promise.all([
    writeFiles(folder, await cli.files(instructions, { fullPrompt, builtinDir })),
    ...skills.map((skill) =>
      cp(skill.folder, join(folder, 'skills', skill.name), { recursive: true, verbatimSymlinks: true }),
    ),
  ]);
  return { host: folder, guest: GUEST_AGENT };
}
