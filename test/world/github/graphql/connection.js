import { valueFromASTUntyped } from 'graphql';

const MAX_PAGE = 100;

/** An error that GitHub reports in a 200, under its own `type`. */
export class QueryError extends Error {
  constructor(type, message) {
    super(message);
    this.type = type;
  }
}

/** A resolver for a paged field. `items` is a list, or a function of the field's arguments and the token. */
export function connection(items, view) {
  return (args, token, { fieldName }) => {
    const all = typeof items === 'function' ? items(args, token) : items;
    const { first, last, after, before } = args;
    const size = first ?? last;
    if (size > MAX_PAGE) {
      const message = `Requesting ${size} records on the \`${fieldName}\` connection exceeds the limit of ${MAX_PAGE} records.`;
      throw new QueryError('EXCESSIVE_PAGINATION', message);
    }
    const [low, high] = [after ? Number(atob(after)) : 0, before ? Number(atob(before)) - 1 : all.length];
    const start = last ? Math.max(low, high - last) : low;
    const end = Math.min(high, start + (size ?? 0));
    const cursor = (index) => (start < end ? btoa(String(index + 1)) : null);
    const nodes = () => {
      if (size || size === 0) return all.slice(start, end).map((item) => attempt(() => view(item, token)));
      const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${fieldName}\` connection.`;
      throw new QueryError('MISSING_PAGINATION_BOUNDARIES', message);
    };
    return {
      totalCount: all.length,
      issueCount: all.length,
      nodes,
      edges: () => nodes().map((node, index) => ({ node, cursor: cursor(start + index) })),
      pageInfo: {
        hasPreviousPage: start > 0,
        hasNextPage: end < all.length,
        startCursor: cursor(start),
        endCursor: cursor(end - 1),
      },
    };
  };
}

/** A node that the token may not see becomes a null with an error, and leaves the rest of its list alone. */
function attempt(view) {
  try {
    return view();
  } catch (error) {
    return error;
  }
}

/** How many nodes a query could return. GitHub caps this before it runs anything. */
export function possibleNodes(document, variables) {
  const count = ({ selectionSet }) =>
    (selectionSet?.selections ?? []).reduce((sum, each) => sum + below(each), 0);
  const below = (selection) => {
    if (selection.kind === 'FragmentSpread')
      return count(document.definitions.find(({ name }) => name?.value === selection.name.value));
    const limit = selection.arguments?.find(({ name }) => ['first', 'last'].includes(name.value));
    return limit
      ? (valueFromASTUntyped(limit.value, variables) ?? 1) * (1 + count(selection))
      : count(selection);
  };
  return count(document.definitions.find(({ kind }) => kind === 'OperationDefinition'));
}
