import { findLabel } from './issues.js';
import { Refusal } from './refusal.js';
import { canSee } from './tokens.js';

const MAX_OPERATORS = 5;
const MAX_TEXT = 256;

const same = (one, other) => one?.toLowerCase() === other.toLowerCase();
const isKind = (item, kind) =>
  [item.state, item.type === 'Issue' ? 'issue' : 'pr', item.merged && 'merged'].includes(kind);

const QUALIFIERS = {
  repo: (item, name) => same(item.repo.fullName, name),
  is: isKind,
  type: isKind,
  state: isKind,
  label: (item, name) => Boolean(findLabel(item.labels, name)),
  author: (item, login) => same(item.author.login, login.replace(/^app\/(.*)/, '$1[bot]')),
  head: (item, branch) => item.headRef === branch,
  in: () => true,
  sort: () => true,
};

/** Best match first. Words must all match, unless `OR` joins them. */
export function search(site, token, query) {
  const terms = (query.match(/(?:[^\s"()]|"[^"]*")+/g) ?? []).map((term) => term.replaceAll('"', ''));
  const isQualifier = (term) => Object.hasOwn(QUALIFIERS, /^-?(\w+):/.exec(term)?.[1]);
  const filters = terms.filter(isQualifier).map((term) => /^(-?)(\w+):(.*)/.exec(term).slice(1));
  const operators = terms.filter((term) => /^(AND|OR|NOT)$/.test(term));
  const words = terms.filter((term) => !isQualifier(term) && !operators.includes(term));
  if (operators.length > MAX_OPERATORS)
    throw new Refusal(422, 'More than five AND / OR / NOT operators were used.');
  if (words.join(' ').length > MAX_TEXT) throw new Refusal(422, 'The search is longer than 256 characters.');

  const score = (item) =>
    words.filter((word) => `${item.title}\n${item.body}`.toLowerCase().includes(word.toLowerCase())).length;
  return [...site.repos.values()]
    .filter((repo) => canSee(token, repo))
    .flatMap((repo) => repo.items)
    .filter((item) => !(site.settings.searchLags && item.author.type === 'Bot'))
    .filter((item) => filters.every(([not, name, value]) => QUALIFIERS[name](item, value) === !not))
    .filter((item) => score(item) >= (operators.includes('OR') ? 1 : words.length))
    .sort((one, other) => score(other) - score(one) || other.number - one.number);
}
