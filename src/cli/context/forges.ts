import type { TerminalForge } from '../../forge/terminal.js';

export const FORGES = {
  github: (): Promise<TerminalForge> => import('./github.js'),
  gitlab: (): Promise<TerminalForge> => import('../../forge/gitlab/terminal.js'),
};

export type ForgeName = keyof typeof FORGES;
