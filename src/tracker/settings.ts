import type { Config } from '../config/config.js';

/** Empty where `tracker` is only a name, or names another tracker. */
export function jiraSettings({ tracker }: Config) {
  return (typeof tracker === 'object' ? tracker.jira : undefined) ?? {};
}
