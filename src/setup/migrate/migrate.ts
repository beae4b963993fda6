import { diagnosticsOf, type Diagnostic } from '../../config/diagnostic.js';
import { sourceName } from '../../config/files.js';
import { LOCK_FILE } from '../../config/remote/lock.js';
import { validateFolder } from '../../validate/folder.js';
import { relock, staleLocks } from '../agents/relock.js';
import type { Draft } from '../edit/draft.js';
import { updateCallers } from './callers.js';
import { noteLeftovers } from './leftovers.js';
import type { Migration } from './migration.js';
import { rewriteBases, rewriteSources } from './stock.js';

const STEPS = [rewriteSources, rewriteBases, updateLock, updateCallers, noteLeftovers, noteFindings];

/** Puts the changes in the draft. Run on its own result, it changes nothing. */
export async function draftMigration(
  draft: Draft,
  installRoot: string,
): Promise<Pick<Migration, 'changes' | 'notes'>> {
  await draft.config();
  const migration: Migration = { draft, installRoot, changes: [], notes: [], repointed: [] };
  for (const step of STEPS) await step(migration);
  const distinct = new Map(
    migration.notes.map((note) => [`${note.file} ${note.line} ${note.problem}`, note]),
  );
  const notes = [...distinct.values()].sort(
    (one, other) => one.file.localeCompare(other.file) || one.line - other.line,
  );
  return { changes: migration.changes, notes };
}

async function updateLock({ draft, repointed, changes, notes }: Migration): Promise<void> {
  for (const agent of await staleLocks(draft, repointed)) {
    try {
      await relock(draft, agent);
      changes.push({
        file: draft.inFolder(LOCK_FILE),
        change: `${agent} no longer locks the stock harness's files.`,
      });
    } catch (error) {
      const place = { file: sourceName(draft.sources, LOCK_FILE), line: 1 };
      const then = (found: Diagnostic) => ({
        ...found,
        remedy: `${found.remedy} Then run \`fullsend lock ${agent}\`.`,
      });
      notes.push(...diagnosticsOf(error, place).map(then));
    }
  }
}

async function noteFindings({ draft: { sources }, installRoot, notes }: Migration): Promise<void> {
  const findings = await validateFolder({ sources, installRoot });
  notes.push(
    ...findings.map(({ file, line, severity, problem, remedy }) => ({
      file,
      line,
      severity,
      problem,
      remedy,
    })),
  );
}
