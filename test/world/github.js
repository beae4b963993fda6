// The schema takes a second to build and to warm up, so test files share the fake's code. They share no state.
const load = globalThis.importOnce ?? ((url) => import(url));

export const { startGitHub } = await load(new URL('github/start.js', import.meta.url).href);
