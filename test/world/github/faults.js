const GRAPHQL_RATE_LIMIT = {
  status: 200,
  body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for installation.' }] },
};

export class Faults {
  #rules = [];

  /** `match` is a function of the recorded request, or a pattern for its `METHOD /path`. */
  add(match, { times = 1, after = 0, ...fault }) {
    const matches =
      typeof match === 'function' ? match : ({ method, path }) => match.test(`${method} ${path}`);
    const rule = { matches, times, after, fault, hits: 0 };
    this.#rules.push(rule);
    return rule;
  }

  clear() {
    this.#rules = [];
  }

  /** The reply to send, or `reset` or `hang`. `serve` does the real work. */
  async apply(request, serve) {
    const due = this.#rules.filter(
      (rule) => rule.hits < rule.times && rule.matches(request) && rule.after-- <= 0,
    );
    if (due.length === 0) return serve();
    due[0].hits++;
    request.faulted = true;
    const { applied, run, reset, hang, rateLimited, status, headers, body } = due[0].fault;
    const served = applied && (await serve());
    await run?.(request);
    if (reset || hang) return reset ? 'reset' : 'hang';
    if (rateLimited) return { ...GRAPHQL_RATE_LIMIT, headers };
    if (status) return { status, headers, body: body ?? { message: defaultMessage(status, headers) } };
    return served || serve();
  }
}

function defaultMessage(status, headers = {}) {
  if (headers['retry-after']) return 'You have exceeded a secondary rate limit.';
  if (headers['x-ratelimit-remaining'] === '0') return 'API rate limit exceeded for installation.';
  return (
    { 401: 'Bad credentials', 403: 'Resource not accessible by integration', 404: 'Not Found' }[status] ??
    'Server Error'
  );
}
