// The part of GitHub's search syntax that can be answered from a list.
import { FullsendError } from '../../domain/errors.js';
import type { History } from '../../domain/history.js';
import { includesName, sameName } from '../../domain/names.js';
import { inlineCode, oneLine } from '../../text/markdown.js';

type Test = (history: History, value: string) => boolean;

const QUALIFIERS = {
  is: {
    values: ['open', 'closed', 'merged', 'issue', 'pr', 'draft'],
    test: ({ state, kind, draft }, value) =>
      [state, state === 'merged' && 'closed', kind === 'pull' ? 'pr' : kind, draft && 'draft'].includes(
        value,
      ),
  },
  label: { test: ({ labels }, value) => value.split(',').some((name) => includesName(labels, name)) },
  '-label': { test: ({ labels }, value) => !value.split(',').some((name) => includesName(labels, name)) },
  author: { test: ({ author }, value) => sameName(author.login, value.replace(/^app\/(.*)/, '$1[bot]')) },
  assignee: { test: ({ assignees }, value) => includesName(assignees, value) },
  no: {
    values: ['label', 'assignee'],
    test: ({ labels, assignees }, value) => (value === 'label' ? labels : assignees).length === 0,
  },
  draft: { values: ['true', 'false'], test: ({ draft }, value) => String(draft) === value },
  base: { test: ({ pull }, value) => pull?.baseRef === value },
} satisfies Record<string, { values?: string[]; test: Test }>;

export interface Term {
  qualifier: keyof typeof QUALIFIERS;
  value: string;
}

/** Throws at the first term that is not understood: passing over it would widen the query. */
export function parseQuery(query = ''): Term[] {
  return (query.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => {
    const [, name = '', written = ''] = /^([^:]+):((?:"[^"]+"|[^"@*])+)$/.exec(word) ?? [];
    const qualifier = name.toLowerCase() as Term['qualifier'];
    const problem = `${inlineCode(oneLine(word, 80))} cannot be used in an entity query.`;
    if (!Object.hasOwn(QUALIFIERS, qualifier))
      throw new FullsendError(
        problem,
        `Use ${Object.keys(QUALIFIERS).join(':, ')}: with a name, or the trigger.`,
      );
    const rule = QUALIFIERS[qualifier];
    const values = 'values' in rule ? rule.values : undefined;
    const value = (values ? written.toLowerCase() : written).replaceAll('"', '');
    if (values && !values.includes(value))
      throw new FullsendError(problem, `\`${qualifier}:\` takes ${values.join(', ')}.`);
    return { qualifier, value };
  });
}

export function fits(history: History, terms: Term[]): boolean {
  return terms.every(({ qualifier, value }) => QUALIFIERS[qualifier].test(history, value));
}

/** A poll looks at open ones, unless it is asked for others. */
export function statesIn(terms: Term[]): History['state'][] {
  const named = terms.filter(({ qualifier }) => qualifier === 'is').map(({ value }) => value);
  if (named.includes('merged')) return ['merged'];
  return named.includes('closed') ? ['closed', 'merged'] : ['open'];
}
