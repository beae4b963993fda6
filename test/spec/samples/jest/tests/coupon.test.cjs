const assert = require('node:assert');
const { discount } = require('../coupon.cjs');

describe('coupon', () => {
  // @req:REQ-CART-00007
  test('adds', () => assert.equal(discount(), 1));

  test('expires @req:REQ-CART-00008', () => assert.equal(discount(), 0));
});
