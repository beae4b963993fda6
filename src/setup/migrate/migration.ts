import type { Diagnostic } from '../../config/diagnostic.js';
import type { Draft } from '../edit/draft.js';

/** What the steps share, and add to. */
export interface Migration {
  draft: Draft;
  installRoot: string;
  changes: { file: string; change: string }[];
  /** What could not be carried over. */
  notes: Diagnostic[];
  /** The agents whose `source` changed. */
  repointed: string[];
}
