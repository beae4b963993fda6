/** What an agent gets unless it says otherwise. The CLIs' other tools need the web, a person, or a longer life. */
export const WORKING_TOOLS = ['Bash', 'Read', 'Edit', 'Write'];

const OURS = [...WORKING_TOOLS, 'Grep', 'Glob', 'Skill', 'Agent'];
const BY_SPELLING = new Map([
  ...OURS.map((name) => [name.toLowerCase(), name] as const),
  ['find', 'Glob'],
  ['ls', 'Glob'],
  ['task', 'Agent'],
]);

/** Our name for a tool, however a runtime spells it. `Bash(gh,jq)` is Bash, since no runtime holds it to that list. */
export function toolName(written: string): string {
  return BY_SPELLING.get(written.replace(/\(.*/s, '').toLowerCase()) ?? written;
}

export function isOurTool(name: string): boolean {
  return OURS.includes(name);
}
