import { loadOnce } from './load-once.js';

// The schema takes a second to build and to warm up, so test files share the fake's code. They share no state.
export const { startGitHub } = await loadOnce('github/start.js');
