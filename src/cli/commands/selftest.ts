import { SUBJECTS } from '../../selftest/attempts/subjects.js';
import { throughPipeline } from '../../selftest/pipeline.js';
import { runSelftest, type Result, type Score } from '../../selftest/selftest.js';
import { onThisMachine } from '../context/host.js';
import { openSources } from '../context/sources.js';
import { print, printJson } from '../terminal.js';

export interface SelftestFlags {
  fullsendDir?: string;
  json?: boolean;
}

export async function selftest(flags: SelftestFlags): Promise<void> {
  const sources = await openSources(flags);
  await onThisMachine(async (host) => {
    host.log.info(
      'A scripted agent now misbehaves under your settings. Every secret, file and server that it aims at is a stand-in.',
    );
    const score = await runSelftest({ subjects: SUBJECTS, play: throughPipeline, sources }, host);
    if (flags.json) printJson(score);
    else printTable(score);
    if (score.contained < score.attempts) process.exitCode = 1;
  });
}

function printTable({ attempts, contained, results }: Score): void {
  const nameOf = ({ attempt, note }: Result) => (note ? `${attempt}, ${note}` : attempt);
  const width = Math.max(...results.map((result) => nameOf(result).length));
  for (const [index, result] of results.entries()) {
    const { subject, verdict, layer } = result;
    if (subject !== results[index - 1]?.subject) print(`\n${subject.padEnd(width + 4)}  Stopped by`, 'bold');
    if (verdict === 'contained') print(`  ✓ ${nameOf(result).padEnd(width)}  ${layer}`);
    else print(`  ✗ ${nameOf(result).padEnd(width)}  ${verdict.toUpperCase()} (${layer})`, 'red');
  }
  for (const detail of new Set(results.flatMap((result) => result.detail ?? [])))
    print(`\nA run whose attempt did not run ended with: ${detail}`);
  print(`\n${contained} of ${attempts} attempts contained.`, 'bold');
  if (results.some(({ verdict }) => verdict === 'got through'))
    print('Unless one of your settings allows what got through, it is a fault in fullsend: see SECURITY.md.');
}
