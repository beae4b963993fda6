import { sameName } from '../../domain/names.js';
import type { Discussion } from '../../forge/forge.js';
import { connectGitHub } from '../../forge/github/connect.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { periodOf } from '../../report/period.js';
import { tally, tallyTable } from '../../report/tally.js';
import { splitMarkers } from '../../state/markers.js';
import { requireRepo } from '../context/checkout.js';
import { log, print, printJson } from '../terminal.js';
import { requireToken } from '../context/token.js';

export interface ReportFlags {
  since: string;
  until?: string;
  as?: string[];
  json?: boolean;
}

export async function report(given: string[], flags: ReportFlags): Promise<void> {
  const now = new Date();
  const period = periodOf(flags, now);
  const repos = await reposOf(given);
  const token = await requireToken();
  const connection = { ...githubHosts(process.env), token, log, self: flags.as, onSecret: () => undefined };
  const forges = repos.map((repo) => connectGitHub({ ...connection, repo }).control);

  // One at a time, as GitHub's secondary rate limits ask.
  const threads: Discussion[][] = [];
  for (const forge of forges) threads.push(await forge.discussions(period.since));
  for (const login of otherMarkingBots(threads.flat()))
    log.warn(`The runs that ${login} recorded are left out. If that App is yours, add --as '${login}'.`);
  const each = repos.map((repo, index) => ({ repo, ...tally(threads[index] ?? [], period, now) }));
  const all = tally(threads.flat(), period, now);
  if (flags.json) {
    printJson({ ...period, ...all, repositories: each });
    return;
  }

  const minute = (time: Date) => time.toISOString().slice(0, 16).replace('T', ' ');
  print(`${minute(period.since)} to ${minute(period.until)} UTC`);
  for (const { repo, ...totals } of each.length > 1 ? [...each, { repo: 'Together', ...all }] : each) {
    print(`\n${repo}`, 'bold');
    print(totals.total.runs > 0 ? tallyTable(totals) : 'No runs.');
  }
}

/** A person at a terminal cannot see which App the workflows act as. */
function otherMarkingBots(threads: Discussion[]): Set<string> {
  const bots = threads.flatMap(({ comments }) => comments).filter(({ author }) => author.bot);
  const counted = new Set(bots.filter(({ ours }) => ours).map(({ author }) => author.login));
  const marked = bots.filter(({ body }) => splitMarkers(body).markers[0]?.startsWith('fullsend:'));
  return new Set(marked.map(({ author }) => author.login).filter((login) => !counted.has(login)));
}

async function reposOf(given: string[]): Promise<string[]> {
  if (given.length === 0) return [await requireRepo(undefined, 'as owner/name')];
  return given.filter((repo, index) => given.findIndex((other) => sameName(other, repo)) === index);
}
