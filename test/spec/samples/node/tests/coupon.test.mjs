import assert from 'node:assert';
import { describe, test } from 'node:test';
import { discount } from '../coupon.mjs';

describe('coupon', () => {
  // @req:REQ-CART-00007
  test('adds', () => assert.equal(discount(), 1));

  test('expires @req:REQ-CART-00008', () => assert.equal(discount(), 0));
});
