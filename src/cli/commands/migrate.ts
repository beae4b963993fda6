import { formatDiagnostic } from '../../config/diagnostic.js';
import { saveChanges } from '../../setup/edit/draft.js';
import { draftMigration } from '../../setup/migrate/migrate.js';
import { fullsendDirOnDisk } from '../context/checkout.js';
import { openDraft } from '../context/draft.js';
import { installRoot, print, printJson } from '../terminal.js';

export interface MigrateFlags {
  fullsendDir?: string;
  json?: boolean;
  dryRun?: boolean;
}

export async function migrate(flags: MigrateFlags): Promise<void> {
  const { draft, top } = await openDraft({ fullsendDir: await fullsendDirOnDisk(flags.fullsendDir) });
  const { changes, notes } = await draftMigration(draft, installRoot);
  const written = !flags.dryRun && draft.changes.length > 0;
  if (written) await saveChanges(draft.changes, top);
  if (flags.json) {
    printJson({ written, changes, notes });
    return;
  }

  for (const { file, change } of changes) print(`${file}: ${change}`);
  if (changes.length === 0) print('There is nothing to change.');
  if (notes.length > 0) print('\nFor you to look at:', 'bold');
  for (const note of notes)
    print(`- ${formatDiagnostic(note)}`, note.severity === 'error' ? 'red' : undefined);
  if (changes.length > 0) print(written ? '\nRead the diff, and commit it.' : '\nNothing was written.');
}
