import type { Thread } from '../../domain/thread.js';
import type { ForgeReader } from '../../forge/forge.js';
import { specFilesIn } from '../records/files.js';
import { parseSpec, type Spec } from '../records/spec.js';
import { changeSince, dutyOf, isByTestAuthor, type Change, type Duty } from './change.js';
import { dormantFiles } from './evidence.js';
import type { CheckResult, Evidence } from './published.js';
import type { Workbench } from './suite.js';
import { readTestSources, type TestSources } from './tags.js';

export interface CheckOptions extends Workbench {
  event: 'pull' | 'queue' | 'push';
  /** What HEAD is compared with. */
  base?: string | undefined;
  /** With these two, the pull request's description and its managed issue count too. */
  forge?: ForgeReader | undefined;
  pull?: number | undefined;
  baseEvidence?: (sha: string) => Promise<Evidence | undefined>;
}

/** All that is known before the suite runs, which can therefore change none of it. */
export interface Facts {
  sha: string;
  spec: Spec;
  sources: TestSources;
  change: Change | undefined;
  thread: Thread | undefined;
  duty: Duty | undefined;
  stage: CheckResult['stage'];
  base: Evidence | undefined;
}

export async function readFacts({
  git,
  settings,
  event,
  base,
  forge,
  pull,
  baseEvidence,
}: CheckOptions): Promise<Facts> {
  const [sha, sources, change, thread] = await Promise.all([
    git.text(['rev-parse', 'HEAD']),
    readTestSources(git, settings.test_paths),
    base ? changeSince(git, base) : undefined,
    pull ? forge?.thread(pull) : undefined,
  ]);
  const [duty, earlier] = await Promise.all([
    thread && forge && dutyOf(thread, forge),
    change && baseEvidence?.(change.base),
  ]);
  const isRedFirst = event === 'pull' && (thread?.pull?.draft ?? true) && change && isByTestAuthor(change);
  const spec = parseSpec(specFilesIn(git.directory));
  return {
    sha,
    spec,
    sources: { ...sources, dormant: dormantFiles(sources.tags, earlier, change?.paths ?? []) },
    change,
    thread,
    duty,
    base: earlier,
    stage: isRedFirst ? 'red-first' : 'full',
  };
}
