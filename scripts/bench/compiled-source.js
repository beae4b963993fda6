// A module hook. Test helpers import src/, which plain Node can load only as `npm run bundle` compiled it.
const SOURCE = new URL('../../src/', import.meta.url).href;
const COMPILED = new URL('../../.build/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(SOURCE, COMPILED) : specifier, context);
}
