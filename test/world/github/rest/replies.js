const DEFAULT_PAGE = 30;
const MAX_PAGE = 100;

export const NO_CONTENT = { status: 204 };

export function ok(body) {
  return { status: 200, body };
}

export function created(body) {
  return { status: 201, body };
}

export function redirect(location) {
  return { status: 302, headers: { location } };
}

/** One page of a list. With `key` the list is wrapped beside its `total_count`. */
export function page({ site, request, query }, items, shape, key) {
  const size = Math.min(Number(query.per_page ?? DEFAULT_PAGE), MAX_PAGE);
  const number = Number(query.page ?? 1);
  const slice = items.slice((number - 1) * size, number * size).map((item) => shape(item));
  const next = `${site.url}${request.path}?${new URLSearchParams({ ...query, page: number + 1 })}`;
  return {
    status: 200,
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: key ? { total_count: items.length, [key]: slice } : slice,
  };
}

/** The `state` and `direction` filters that lists of issues and of pull requests share. */
export function listed(items, { state = 'open', direction = 'desc' }) {
  const matching = items.filter((item) => state === 'all' || item.state === state);
  return direction === 'desc' ? matching.reverse() : matching;
}
