import { sameName } from '../../domain/names.js';

/**
 * Below /repos/OWNER/NAME/. The repository itself is left out because it hands out a clone token, and
 * timelines because they quote other repositories' issues.
 */
const READABLE = new RegExp(
  `^(${[
    'contents(/.*)?',
    'readme',
    'git/(blobs|trees|commits|tags|refs?|matching-refs)/.+',
    '(branches|commits|labels)(/.+)?',
    'tags',
    'compare/[^:]+',
    'issues(/\\d+(/(comments|events|labels))?|/comments(/\\d+)?)?',
    'pulls(/\\d+(/(comments|commits|files|reviews(/\\d+(/comments)?)?))?|/comments(/\\d+)?)?',
    'actions/runs(/\\d+(/attempts/\\d+)?(/jobs|/logs)?)?',
    'actions/jobs/\\d+(/logs)?',
    'actions/workflows(/[^/]+(/runs)?)?',
  ].join('|')})$`,
);

const ARTIFACTS = /^actions\/(runs\/\d+\/artifacts|artifacts(\/\d+(\/zip)?)?)$/;
const SEARCH_PARAMETERS = ['q', 'sort', 'order', 'per_page', 'page'];

/** Whether an agent may GET this path and query, which are given exactly as they would be sent. */
export function agentMayRead(repo: string, target: string, withArtifacts = false): boolean {
  const [, rawPath, query = ''] = /^(\/[^?]*)(?:\?(.*))?$/.exec(target) ?? [];
  if (rawPath === undefined || /[^!-~]|[#\\]/.test(target)) return false;
  if (rawPath === '/search/issues') return searchStaysIn(repo, query);

  const [, named = '', rest = ''] = /^\/repos\/([^/]+\/[^/]+)\/(.+)$/.exec(rawPath) ?? [];
  const path = decode(rest);
  if (!sameName(named, repo) || path === undefined || mayClimb(path)) return false;
  return READABLE.test(path) || (withArtifacts && ARTIFACTS.test(path));
}

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** Any server on the way might decode once more, or drop what follows a semicolon, before it resolves dots. */
function mayClimb(path: string): boolean {
  return /(^|\/)\.{1,2}(\/|;|$)|\/\/|\\|%(2e|2f|5c|25)|\p{Cc}/iu.test(path);
}

function searchStaysIn(repo: string, query: string): boolean {
  const parameters = new URLSearchParams(query);
  const [text, ...others] = parameters.getAll('q');
  if (text === undefined || others.length > 0 || query.includes(';')) return false;
  return (
    [...parameters.keys()].every((key) => SEARCH_PARAMETERS.includes(key)) && searchTextStaysIn(repo, text)
  );
}

/** Qualifiers that name places add up, and operators can detach one, so there must be ours alone and no operator. */
export function searchTextStaysIn(repo: string, text: string): boolean {
  const places = text.match(/(repo|org|user|owner)\s*:/gi) ?? [];
  const unquoted = text.replace(/"[^"\\]*"/g, '_');
  return (
    places.length === 1 &&
    !/["\\()]|\b(OR|NOT)\b/i.test(unquoted.replace(/repo:\S+/i, '')) &&
    unquoted.split(' ').some((word) => sameName(word, `repo:${repo}`))
  );
}
