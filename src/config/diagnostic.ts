import { FullsendError } from '../domain/errors.js';

export interface Place {
  file: string;
  line: number;
}

export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  problem: string;
  remedy: string;
}

export function errorAt(place: Place, problem: string, remedy: string): Diagnostic {
  return { ...place, severity: 'error', problem, remedy };
}

export function warningAt(place: Place, problem: string, remedy: string): Diagnostic {
  return { ...place, severity: 'warning', problem, remedy };
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function formatDiagnostic({ file, line, problem, remedy }: Diagnostic): string {
  return `${file}:${line}: ${problem} ${remedy}`;
}

/** Tells of the first error, and keeps everything that was found. */
export class ConfigError extends FullsendError {
  constructor(
    first: Diagnostic,
    readonly diagnostics: Diagnostic[] = [first],
  ) {
    super(`${first.file}:${first.line}: ${first.problem}`, first.remedy);
  }
}

/** What was thrown, as diagnostics. `place` serves where the error has none. A bug is thrown on. */
export function diagnosticsOf(error: unknown, place: Place): Diagnostic[] {
  if (error instanceof ConfigError) return error.diagnostics;
  if (error instanceof FullsendError) return [errorAt(place, error.problem, error.remedy)];
  throw error;
}

/** Returns the diagnostics if all are warnings. */
export function throwOnError(diagnostics: Diagnostic[]): Diagnostic[] {
  const first = diagnostics.find(isError);
  if (first) throw new ConfigError(first, diagnostics);
  return diagnostics;
}
