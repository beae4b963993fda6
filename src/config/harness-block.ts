import { posix } from 'node:path';
import type { HarnessFile } from '#generated/harness';
import { diagnosticsOf, errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import type { HarnessLayer, SkillEntry } from './harness-rules.js';
import { mapPaths, resolveReference, type Reference } from './references.js';
import { variableDiagnostics } from './reserved-names.js';
import { keyName } from './schema-errors.js';
import type { KeyPath, Locate } from './yaml.js';

const RESERVED_DEST =
  /^\/sandbox\/(workspace\/(\.env|\.fullsend|\.security|bin\/(claude|codex|pi|opencode|fullsend|fullsend-check-output))|(claude|codex|pi)-config|\.venv|go\/bin)(\/|$)/;
const FROM_ROOT = /^\$\{?FULLSEND_DIR\}?\//;

/** Settings that apply together: a file's plain ones, one overlay's, or one platform's. */
export interface Block {
  layer: HarnessLayer;
  references: Reference[];
  /** Takes keys of `layer`. */
  at: Locate;
  when?: string;
  forge?: string;
}

export interface BlockContext {
  at: Locate;
  /** Where the block sits in its file. */
  within: KeyPath;
  /** The harness file, unless the block is in a config file. */
  file: Pick<Reference, 'path' | 'url'> | undefined;
  /** Gains what is wrong with the block. */
  diagnostics: Diagnostic[];
}

type Written = Omit<HarnessFile, 'base' | 'overlays' | 'forge'>;

export function readBlock({ runner_env: olderEnv, skills, ...own }: Written, context: BlockContext): Block {
  const { within, file, diagnostics } = context;
  function at(...path: KeyPath) {
    const [key, side, name = ''] = path;
    const isOlder =
      key === 'env' && side === 'runner' && olderEnv && !Object.hasOwn(own.env?.runner ?? {}, name);
    return context.at(...within, ...(isOlder ? ['runner_env', name] : path));
  }
  const written: HarnessLayer = {
    ...own,
    skills: skills?.map((skill, index) => skillEntry(skill, index, context)),
  };
  if (olderEnv) {
    written.env = { ...own.env, runner: { ...olderEnv, ...own.env?.runner } };
    diagnostics.push(
      warningAt(at('runner_env'), '`runner_env` is deprecated.', 'Rename it to `env.runner`.'),
    );
  }
  if (file?.url && written.agent_input) {
    delete written.agent_input;
    const problem = '`agent_input` has no effect in a remote harness.';
    diagnostics.push(warningAt(at('agent_input'), problem, 'Set it in a harness in your repository.'));
  }
  diagnostics.push(...hostFileFaults(written, at, file), ...variableDiagnostics(written, at));

  const references: Reference[] = [];
  const layer = mapPaths(written, (path, kind, ...field) => {
    try {
      const site = { kind, field: [...within, ...field], place: at(...field) };
      // What starts with a variable is on the host, wherever the harness is.
      const reference = resolveReference(
        path.replace(FROM_ROOT, ''),
        site,
        path.startsWith('$') ? undefined : file,
      );
      references.push(reference);
      return reference.path;
    } catch (error) {
      diagnostics.push(...diagnosticsOf(error, at(...field)));
      return '';
    }
  });
  return { layer, references, at };
}

function skillEntry(
  skill: NonNullable<Written['skills']>[number],
  index: number,
  { at, within, diagnostics }: BlockContext,
): SkillEntry {
  if (typeof skill === 'string') return skill;
  const path = [...within, 'skills', index];
  const [[source, files] = ['', {}], ...others] = Object.entries(skill);
  if (!source || others.length > 0)
    diagnostics.push(
      errorAt(at(...path), `${keyName(path)} must name one skill.`, 'Start each skill with `-`.'),
    );
  for (const name of Object.keys(files).filter((file) => /^\/|\\|(^|\/)\.\.(\/|$)|^\.?\/?$/.test(file))) {
    const problem = `"${name}" is not a file inside ${source}.`;
    diagnostics.push(errorAt(at(...path, source, name), problem, 'Name it relative to that folder.'));
  }
  return { source, files };
}

function hostFileFaults(
  { host_files = [] }: HarnessLayer,
  at: Locate,
  file: BlockContext['file'],
): Diagnostic[] {
  return host_files.flatMap(({ src, dest }, index) => {
    const place = at('host_files', index, 'dest');
    const remedy = 'Choose another path under /sandbox/ or /tmp/.';
    if (file?.url && src.startsWith('/')) {
      const problem = `src "${src}" is absolute, and a remote harness may not name files of the host.`;
      return errorAt(at('host_files', index, 'src'), problem, 'List it in a harness in your repository.');
    }
    if (!/^\/(sandbox|tmp)\/./.test(dest) || dest.split('/').includes('..'))
      return errorAt(place, `dest "${dest}" is outside the sandbox's folders.`, remedy);
    return RESERVED_DEST.test(posix.normalize(dest))
      ? errorAt(place, `dest "${dest}" is reserved for the runner.`, remedy)
      : [];
  });
}
