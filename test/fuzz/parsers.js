// Every parser of text that we wrote, with the pieces of its own syntax. Tests join them at random, and the
// benchmark repeats them, looking for time that grows faster than the text.
import { parsePostedReview } from '../../src/agents/review/posted.js';
import { quotedMarkdown } from '../../src/agents/staging.js';
import { parseYaml, splitFrontmatter } from '../../src/config/yaml.js';
import { reviewIn } from '../../src/forge/gitlab/conversation.js';
import { withReferences } from '../../src/forge/gitlab/numbers.js';
import { toAdf } from '../../src/forge/jira/to-adf.js';
import { withTrailer } from '../../src/git/commits.js';
import { parseHunks } from '../../src/git/diff.js';
import { pathMatcher } from '../../src/git/path-rules.js';
import { adoptMessage } from '../../src/git/rewrite.js';
import { commandIn, readInstruction } from '../../src/route/command.js';
import { substitute } from '../../src/run/expansion.js';
import { parseOutputs } from '../../src/run/scripts/skip-protocol.js';
import { parseEnvFile } from '../../src/run/workspace/env-file.js';
import { plainTitle } from '../../src/spec/checks/declarations.js';
import { parsePullBody } from '../../src/spec/checks/pull-body.js';
import { scanTags } from '../../src/spec/checks/tags.js';
import { wordingRules } from '../../src/spec/records/ears.js';
import { splitHistory } from '../../src/state/history.js';
import { filingOf, splitMarkers } from '../../src/state/markers.js';
import { blocksOf } from '../../src/text/blocks.js';
import { readGraphql } from '../../src/text/graphql.js';
import { neutralise } from '../../src/text/log.js';
import { closedIssues, sanitise } from '../../src/text/sanitise.js';
import { redact } from '../../src/text/secrets.js';

const ANYWHERE = [
  ' ',
  '\n',
  '\r',
  '\t',
  'a',
  '1',
  '-',
  '.',
  ':',
  '/',
  '\\',
  '"',
  "'",
  '\u2028',
  '\u200b',
  '😀',
];
const MARKDOWN = [
  '> ',
  '- ',
  ...'` ``` ~~~ [ ] ( ) ]( ! < > | * _ & # @ <!-- --> https://a.test/ www. Fixes'.split(' '),
];
const person = { name: 'A', email: 'a@example.com' };
const wording = wordingRules([]);

const parser = (read, openings, pieces) => ({ read, openings, pieces: [...pieces, ...ANYWHERE] });

// prettier-ignore
export const PARSERS = {
  'a command': parser((text) => readInstruction('code', commandIn(text)?.rest ?? ''), ['/fs-', '/fs-code '], ['--force', '!']),
  'markers': parser((body) => [splitMarkers(body), filingOf({ body })], ['<!-- ', '<!-- fullsend:write:'], ['<!-- ', ' -->', '-issue-', '>']),
  "a comment's history": parser(splitHistory, [''], ['<details>', '<summary>Previous ', '</summary>', '</details>', '<!-- sticky:history-start -->', '<!-- sticky:history-end -->']),
  "a pre-script's outputs": parser(parseOutputs, ['', 'a='], ['=', '#', 'skipped', 'Reason', '\0']),
  'an env file': parser((text) => parseEnvFile(text, () => ''), ['export ', 'A=', 'A="'], ['=', '#', '$', '${', '}', '`', '$(', 'A=']),
  'references': parser((text) => substitute(text, () => ''), [''], ['$', '${', '}']),
  'EARS': parser((text) => [...wording({ text: text.slice(0, 2000), type: 'complex' })], ['The ', 'When '], ['when ', ', ', 'then ', 'the ', ' shall ', '“', '‘', '`']),
  "a pull request's description": parser(parsePullBody, ['', '## Asks\n- ', '## Affected\n- '], ['->', '→', '<!--', '```', 'Source', '#', 'REQ-A-00001', '[x]', 'excluded']),
  "a test's source": parser((text) => scanTags(text, 'a.js'), ['// @req:REQ-A-00001\n', '// @req:REQ-A-00001\ntest.each('], ['@req:', 'REQ-', '@a', ' @a', '(', ')', '[', '`', '${', 'test(', '.each', '<', 'def ', 'class ', '// @req:REQ-A-00001\n']),
  "a test's title": parser(plainTitle, [''], ['>', '&quot;']),
  'a diff': parser((text) => parseHunks(Buffer.from(text)), ['@@ -1 +1 @@\n', '@@ -'], ['@@', '+', ',', '\\ No newline']),
  'a commit message': parser(async (text) => withTrailer(await adoptMessage(text, { person, signOff: true, role: 'coder' }), 'A: b'), ['', 'Subject\n\n'], ['Signed-off-by:', 'Co-authored-by: ', 'Fixes ', '#', '<']),
  'a path': parser((path) => ['**/a/**/*.js', '**/.github/'].map((glob) => pathMatcher(glob)(path.slice(0, 4096))), [''], ['a/', '.js']),
  'YAML': parser((text) => parseYaml(text, 'a.yaml'), ['', 'a: '], ['[', '{', ']', ',', '&a ', '*a', '<<: ', '? ', '- ', ': ', '|', '!', '#', '---', '%', '\u00a0']),
  'frontmatter': parser(splitFrontmatter, ['---\n', '---'], ['---', 'a: ']),
  'a posted review': parser((text) => parsePostedReview(text, undefined), ['', '{"findings":'], ['{', '}', '[', ']', 'null', '"action":']),
  'a GraphQL request': parser((query) => readGraphql(JSON.stringify({ query })), ['', 'query '], ['{', '}', '{a', '(', '[', '...', 'fragment ', '$', '#']),
  'the sanitiser': parser(sanitise, [''], MARKDOWN),
  'closing keywords': parser(closedIssues, [''], ['Fixes ', 'fix#1', '#', 'issue ', 'https://', '[']),
  'secrets': parser((text) => redact(text, ['a-known-secret']), [''], ['eyJ', 'ghp_', 'ghs_1_', 'sk-', 'xoxb-', 'AKIA', 'https://', '@', 'postgres://', 'mongodb://', 'aws_secret_access_key', '=', '-----BEGIN PRIVATE KEY-----', 'A'.repeat(40), '_authToken=', 'SG.', 'a-known-secret']),
  'a log line': parser(neutralise, [''], ['::', '#', '[', '\u001b', '\u001b[', '\u001b]', ';', '\u0007']),
  "a thread's text": parser(quotedMarkdown, ['', '<div>\n'], ['<a b=', '<a', '=', ' hidden', '(', '``', '<?', '<!a', '<', '>', '<!--', '-->', '<details>', '<a ', '`', '[', ']:', '![', '](']),
  "a script's Markdown": parser(blocksOf, [''], ['<!--', '-->', '<sub>', '<details>', '<summary>', '</summary>', '</details>']),
  'Markdown for Jira': parser((text) => toAdf(text, []), [''], MARKDOWN),
  "GitLab's notes": parser((text) => [reviewIn(text), withReferences(text)], [''], ['<!-- ', ' -->', '#', '!', '#100000001', '`']),
};
