/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function within(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}
