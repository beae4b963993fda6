import { isDue } from '../agents/prioritize/due.js';
import type { Config } from '../config/config.js';
import type { ForgeReader } from '../forge/forge.js';
import { isUsedUp, issueAccount } from './allowance.js';

const MOST_SCORED = 10;

/** The issues that a scheduled run scores, oldest first. One that can only fail would take a place every day. */
export async function issuesToScore(forge: ForgeReader, { budget }: Config): Promise<number[]> {
  const now = new Date();
  const numbers: number[] = [];
  for await (const issue of forge.openIssues()) {
    if (!isDue(issue)) continue;
    const surroundings = await forge.surroundings(issue.number, now);
    if (!isUsedUp(issueAccount(surroundings, budget.issue, now))) numbers.push(issue.number);
    if (numbers.length === MOST_SCORED) break;
  }
  return numbers;
}
