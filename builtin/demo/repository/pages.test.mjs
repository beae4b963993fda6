import assert from 'node:assert';
import { pageCount } from './pages.mjs';

assert.equal(pageCount(0, 10), 0);
