// The least that actions/checkout does: one start of Node, one fetch and one checkout.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const { env } = process;
const {
  path = '.',
  token,
  ref = env.GITHUB_SHA,
  'fetch-depth': depth = 1,
  ...inputs
} = JSON.parse(env.INPUTS);
const sparse = inputs['sparse-checkout']?.trim().split('\n');
const credential = `http.extraHeader=Authorization: basic ${btoa(`x-access-token:${token}`)}`;
const git = (...args) => execFileSync('git', ['-c', credential, ...args], { cwd: path, stdio: 'inherit' });

mkdirSync(path, { recursive: true });
git('init', '--quiet');
git('remote', 'add', 'origin', `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`);
const wanted = depth
  ? ['--depth=1', 'origin', `+${ref}:refs/remotes/origin/main`]
  : ['origin', '+refs/heads/*:refs/remotes/origin/*'];
git('fetch', '--quiet', '--no-tags', ...(sparse ? ['--filter=blob:none'] : []), ...wanted);
if (sparse) git('sparse-checkout', 'set', '--no-cone', ...sparse);
const branch = ref === env.GITHUB_SHA ? 'main' : ref;
git('checkout', '--quiet', '--force', '-B', branch, `origin/${branch}`);
