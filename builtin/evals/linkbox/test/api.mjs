import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../src/api.mjs';
import { Limiter } from '../src/limiter.mjs';
import { Store } from '../src/store.mjs';

const target = 'https://example.com/';
const open = () => ({ store: new Store(0), limiter: new Limiter(2) });

test('a link redirects until its owner deletes it', () => {
  const app = open();
  const { slug } = api.createLink(app, 'owner', { target }).body;
  assert.equal(api.follow(app, slug).location, target);
  assert.equal(api.deleteLink(app, 'other', slug).status, 403);
  assert.equal(api.deleteLink(app, 'owner', slug).status, 204);
  assert.equal(api.follow(app, slug).status, 404);
});
