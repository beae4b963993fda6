import { summary } from '@actions/core';

/** The runner drops the whole of a step's summary if it is over 1 MiB. */
let bytesLeft = 1_000_000;

export async function addToSummary(markdown: string): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY || bytesLeft <= 0) return;
  const bytes = Buffer.from(markdown);
  const text =
    bytes.length > bytesLeft
      ? `${bytes.subarray(0, bytesLeft).toString()}\n\n(The rest did not fit.)`
      : markdown;
  bytesLeft -= bytes.length;
  await summary.addRaw(`${text}\n`, true).write();
}
