import type { Block } from '../config/harness-block.js';
import type { Harness } from '../config/harness.js';
import type { Cap } from '../domain/budget.js';
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import type { ForgeReader } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import type { Trace } from '../trace/trace.js';
import type { Briefing } from './briefing.js';
import type { Project } from './project.js';
import type { Site } from './site.js';

/** One agent's piece of work, with all that was gathered for it. */
export interface Assignment {
  request: RunRequest;
  harness: Harness;
  /** What the harness was merged from. */
  blocks: Block[];
  settings: Record<string, string>;
  thread: Thread;
  briefing: Briefing;
  cap: Cap;
  project: Project;
  forge: ForgeReader;
  clone: Clone;
  site: Site;
  trace: Trace;
}
