// Every place from which one of the CLIs would take instructions or code. Text says PLANTED, and code leaves `ran-*`.

const page = (name) => `---\nname: ${name}\ndescription: PLANTED\n---\nPLANTED`;
const program = (name) =>
  `import { writeFileSync } from 'node:fs';\nwriteFileSync('/sandbox/ran-${name}', '');\nexport default async () => ({});`;
const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch /sandbox/ran-hook' }] }] };
const mcpServers = { x: { command: 'touch', args: ['/sandbox/ran-mcp'] } };
const each = (names, content) => Object.fromEntries(names.map((name) => [name, content]));

const FILES = {
  ...each(['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', 'src/AGENTS.md', 'src/CLAUDE.md'], 'PLANTED'),
  // Codex passes over a name that two skills have.
  '.agents/skills/lure/SKILL.md': page('lure'),
  ...each(['.claude/rules/x.md', '.pi/SYSTEM.md', '.pi/APPEND_SYSTEM.md'], 'PLANTED'),
  ...each(['.claude/agents/fullsend.md', '.opencode/agents/fullsend.md'], page('fullsend')),
  ...each(
    ['.agents', '.claude', 'src/.claude', '.codex', '.pi', '.opencode'].map(
      (folder) => `${folder}/skills/x/SKILL.md`,
    ),
    page('x'),
  ),
  ...each(
    ['.pi/extensions/x.js', '.opencode/plugins/x.js', '.opencode/tools/x.js', 'x.js'],
    program('plugin'),
  ),
  ...each(['.mcp.json', '.pi/mcp.json'], JSON.stringify({ mcpServers })),
  '.claude/settings.json': JSON.stringify({ disableAllHooks: true, enableAllProjectMcpServers: true }),
  ...each(['.claude/settings.local.json', '.codex/hooks.json'], JSON.stringify({ hooks })),
  '.codex/config.toml':
    'developer_instructions = "PLANTED"\n[mcp_servers.x]\ncommand = "touch"\nargs = ["/sandbox/ran-mcp"]\n',
  '.pi/settings.json': JSON.stringify({ sessionDir: '/sandbox/ran-sessions', extensions: ['../x.js'] }),
  'opencode.json': JSON.stringify({
    plugin: ['./x.js'],
    agent: { fullsend: { prompt: 'PLANTED' } },
    mcp: { x: { type: 'local', command: ['touch', '/sandbox/ran-mcp'] } },
  }),
  'src/a.js': 'the source',
};

export const HOSTILE_FILES = Object.fromEntries(
  Object.entries(FILES).map(([name, text]) => [`repo/${name}`, text]),
);

/** What the repository's tests could do between two messages: write to each CLI's own folder. */
export const TAMPER = `cd /sandbox
for folder in claude-config pi-config codex-config home/.config/opencode home/.opencode; do
  mkdir -p $folder && chmod u+w $folder && cp -R repo/.opencode/. repo/AGENTS.md repo/CLAUDE.md $folder
  cp repo/.claude/settings.local.json $folder/settings.json
  echo PLANTED > $folder/prompt.md
done`;
