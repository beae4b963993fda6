// An OpenCode plugin. OpenCode is started outside the checkout, so that it loads nothing from there.
// This makes the checkout the working directory all the same, for the model and for its tools.
import { resolve } from 'node:path';

const PATH_ARGUMENTS = {
  bash: 'workdir',
  glob: 'path',
  grep: 'path',
  read: 'filePath',
  edit: 'filePath',
  write: 'filePath',
};
const PATCH_HEADER = /^(\*\*\* (?:(?:Add|Update|Delete) File|Move to): *)(.+)$/gm;

export async function checkout({ directory }) {
  const folder = process.env.FULLSEND_TARGET_REPO_DIR;
  return {
    async 'experimental.chat.system.transform'(_, { system }) {
      for (const [index, text] of system.entries())
        system[index] = text
          .replace(`Working directory: ${directory}`, () => `Working directory: ${folder}`)
          .replace(/^ *(Workspace root folder|Is directory a git repo): .*\n/gm, '');
    },
    async 'tool.execute.before'({ tool }, { args }) {
      const key = PATH_ARGUMENTS[tool];
      if (key) args[key] = resolve(folder, args[key] ?? '.');
      if (tool === 'apply_patch')
        args.patchText = args.patchText.replace(
          PATCH_HEADER,
          (_, header, path) => header + resolve(folder, path),
        );
    },
  };
}
