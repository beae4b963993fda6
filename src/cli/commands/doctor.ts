import { examine } from '../../setup/doctor/doctor.js';
import { openAdmin } from '../context/admin.js';
import { originRepo } from '../context/checkout.js';
import { openDraft } from '../context/draft.js';
import { installRoot, log, print, printJson } from '../terminal.js';

export interface DoctorFlags {
  fullsendDir?: string;
  json?: boolean;
  repo?: string;
}

const COLOURS = { ok: 'green', warning: 'yellow', problem: 'red', unknown: 'dim' } as const;

export async function doctor(flags: DoctorFlags): Promise<void> {
  const { draft, top } = await openDraft(flags);
  const admin = async () => openAdmin(flags.repo ?? (await originRepo(top)));
  const checks = await examine({ draft, admin, environment: process.env, installRoot, log });
  const ok = checks.every(({ status }) => status !== 'problem');
  if (!ok) process.exitCode = 1;
  if (flags.json) {
    printJson({ ok, checks });
    return;
  }
  for (const [index, { check, status, detail, remedy }] of checks.entries()) {
    print(`${status.padEnd(9)}${check}: ${detail}`, COLOURS[status]);
    if (remedy && remedy !== checks[index + 1]?.remedy) print(`${' '.repeat(9)}${remedy}`);
  }
}
