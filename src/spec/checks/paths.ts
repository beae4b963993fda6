import { matchesAny } from '../../git/path-rules.js';

export type PathClass = 'specification' | 'process' | 'implementation';

export const SPECIFICATION_PATHS = ['Vision.md', 'Architecture.md', 'spec/**'];
export const PROCESS_PATHS = [
  ...['ci/**', '.github/**', '.fullsend/**', '.agents/**', '.claude/**', '.opencode/**'],
  ...['AGENTS.md', 'CLAUDE.md', 'opencode.json'],
];

// Letter case is ignored, as some checkouts will ignore it.
const isSpecification = matchesAny(SPECIFICATION_PATHS, 'i');
const isProcess = matchesAny(PROCESS_PATHS, 'i');

export function classOf(path: string): PathClass {
  if (isSpecification(path)) return 'specification';
  return isProcess(path) ? 'process' : 'implementation';
}
