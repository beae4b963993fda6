import type { Harness } from '../config/harness.js';
import { numberSetting, switchSetting, type Settings } from '../config/runner-settings.js';
import { inlineCode } from '../text/markdown.js';
import { paragraphs } from './staging.js';

/** Tells an agent that commits where it stands, and what the host will hold its commits to. */
export function workspaceFile(
  harness: Harness,
  { branch, base }: { branch: string; base: string },
  more: string[] = [],
): string {
  const list = (entries: string[] = []) => entries.map(inlineCode).join(', ') || 'none';
  const verify = harness.verify?.map((entry) => (typeof entry === 'string' ? entry : entry.run));
  const facts = [
    `- Your branch, checked out: ${inlineCode(branch)}`,
    `- It merges into: ${inlineCode(`origin/${base}`)}`,
    `- Set-up, run before you start: ${list(harness.setup)}`,
    `- Checks, run on your last commit: ${list(verify)}`,
    `- Paths that you may change: ${harness.writes ? list(harness.writes) : 'any that are not protected'}`,
    `- Protected paths, unless named exactly above: ${list(harness.protected_files)}`,
  ];
  return paragraphs('# Workspace', [...facts, ...more].join('\n'));
}

/** Reads the settings that publishing needs, so that a wrong one fails before the model is paid. */
export function checkWorkSettings(settings: Settings): void {
  switchSetting(settings, 'GITHUB_SIGNED_COMMITS');
  numberSetting(settings, 'POST_FAILURE_DETAIL_MAX_LINES');
}
