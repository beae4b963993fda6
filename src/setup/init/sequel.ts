import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { RepositoryAdmin } from '../../forge/github/admin.js';
import type { Log } from '../../text/log.js';
import type { Choices, Dialogue } from './choices.js';
import type { ModelAccess } from './model-access.js';

/** What init has to work with beyond the files. */
export interface Surroundings {
  dialogue: Dialogue;
  environment: Environment;
  installRoot: string;
  log: Log;
  /** Throws if there is no token. */
  openAdmin: (repo: string) => Promise<RepositoryAdmin>;
}

export interface Sequel extends Surroundings {
  choices: Choices;
  /** A checkout with no `origin` has no name. */
  targets: { repo: string | undefined; access: ModelAccess }[];
}

export interface Progress {
  done: string[];
  todo: string[];
  /** Something that was asked for did not work. `todo` says what. */
  failed: boolean;
}

export async function attempt(progress: Progress, work: () => Promise<void> | void): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof FullsendError)) throw error;
    progress.failed = true;
    progress.todo.push(messageOf(error));
  }
}

export function ownerOf([repo = '']: string[]): string {
  return repo.replace(/\/.*/, '');
}
