import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { OUTCOME_FILES } from '../../domain/outcome.js';
import { plural } from '../../text/markdown.js';
import { digestTrace } from '../../trace/digest.js';
import { followTraces } from '../../trace/page/follow.js';
import { renderPage } from '../../trace/page/render.js';
import { viewOf } from '../../trace/page/view.js';
import { readTrace } from '../../trace/read.js';
import { installRoot, log, print, printJson } from '../terminal.js';

export interface TraceFlags {
  output?: string;
  follow?: boolean;
  json?: boolean;
}

export async function showTrace(paths: string[], flags: TraceFlags): Promise<void> {
  const folders = (await Promise.all(paths.map(outcomesIn))).flat();
  if (flags.follow) return follow(folders);
  const traces = await Promise.all(folders.map(readTrace));
  const unread = traces.reduce((sum, trace) => sum + trace.unread, 0);
  if (unread > 0) log.warn(`Passed over ${plural(unread, 'line')} that this version cannot read.`);
  if (flags.json) {
    printJson(traces.map(({ start, events }) => ({ run: start, ...digestTrace(events) })));
    return;
  }

  // Not into the outcome by default: it may be read-only, or hold a link by that name.
  const file = flags.output ?? join(await mkdtemp(join(tmpdir(), 'fullsend-trace-')), 'trace.html');
  await writeFile(file, await renderPage(viewOf(traces), { installRoot })).catch((cause: unknown) => {
    throw new FullsendError(`The page cannot be saved: ${messageOf(cause)}.`, 'Correct --output.', { cause });
  });
  print(pathToFileURL(file).href);
}

/** A path may name an outcome, its trace, or a folder of outcomes as `gh run download` makes. */
async function outcomesIn(path: string): Promise<string[]> {
  const hasTrace = (folder: string) => existsSync(join(folder, OUTCOME_FILES.trace));
  if (basename(path) === OUTCOME_FILES.trace) return [dirname(path)];
  const names = hasTrace(path) ? [] : await readdir(path).catch(() => []);
  const inside = names.map((name) => join(path, name)).filter(hasTrace);
  return inside.length > 0 ? inside : [path];
}

async function follow(folders: string[]): Promise<void> {
  const { url, close } = await followTraces(folders, installRoot);
  const stopped = once(process, 'SIGINT');
  print(url);
  log.info('Open that in a browser. Ctrl-C stops serving it.');
  await stopped;
  close();
}
