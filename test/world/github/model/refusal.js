const MAX_BODY = 65_536;

/** GitHub saying no. REST turns it into a status, GraphQL into an entry of `errors`. */
export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function found(thing, message = 'Not Found') {
  if (!thing) throw new Refusal(404, message);
  return thing;
}

export function invalid(resource, details) {
  return new Refusal(422, 'Validation Failed', [{ resource, code: 'custom', ...details }]);
}

/** The review endpoints list their errors as bare strings. */
export function unprocessable(message) {
  return new Refusal(422, 'Unprocessable Entity', [message]);
}

export function checkLength(resource, field, text, limit = MAX_BODY) {
  if ([...(text ?? '')].length <= limit) return;
  throw invalid(resource, { field, message: `${field} is too long (maximum is ${limit} characters)` });
}

export function checkPresent(resource, field, text) {
  if (!text?.trim()) throw invalid(resource, { field, message: `${field} cannot be blank` });
}
