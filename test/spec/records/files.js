import { stringify } from 'yaml';

export const id = (number) => `REQ-CART-${String(number).padStart(5, '0')}`;
export const pathOf = (number) => `spec/requirements/${id(number)}.yaml`;

/** One valid record, as `{ path: text }`. Its keys are on lines 1 to 3, 4 to 6, 7, 8 and 9. */
export function record(number, fields = {}) {
  const valid = {
    id: id(number),
    type: 'ubiquitous',
    text: `The cart shall hold ${number} items.`,
    applies_to: { scopes: ['cart'] },
    status: 'active',
    sources: ['#1'],
  };
  return { [pathOf(number)]: stringify({ ...valid, ...fields }, { lineWidth: 0 }) };
}

export function records(...numbers) {
  return Object.assign({}, ...numbers.map((number) => record(number)));
}
