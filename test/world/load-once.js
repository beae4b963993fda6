/** Imports a module of this folder. Under jest, all the test files of a worker share it. */
export function loadOnce(path) {
  const { href } = new URL(path, import.meta.url);
  return globalThis.importOnce?.(href) ?? import(href);
}
