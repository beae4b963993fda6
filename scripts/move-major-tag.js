// Points v1 at the release v1.2.3, unless a higher v1 exists. Usage: node scripts/move-major-tag.js TAG
import { execFileSync } from 'node:child_process';

const RELEASE = /^(v\d+)\.\d+\.\d+$/;
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [tag = ''] = process.argv.slice(2);
const major = RELEASE.exec(tag)?.[1];
if (!major) fail(`"${tag}" is not the tag of a release. Name it like v1.2.3.`);
if (!git('ls-tree', tag, 'dist/action.yml'))
  fail(`${tag} has no bundle. Run \`npm run bundle\`, commit dist/ and release again.`);

const highest = git('tag', '--list', '--sort=-version:refname', `${major}.*`)
  .split('\n')
  .find((name) => RELEASE.test(name));
if (highest === tag) git('push', '--force', 'origin', `${tag}^{commit}:refs/tags/${major}`);
console.log(highest === tag ? `${major} is now ${tag}.` : `${major} stays, since ${highest} is higher.`);
