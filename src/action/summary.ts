import { summary } from '@actions/core';

export async function addToSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(`${markdown}\n`, true).write();
}
