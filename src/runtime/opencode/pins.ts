import type { Program } from '../pinned-package.js';

export const OPENCODE: Program = {
  name: 'opencode',
  x64: {
    name: 'opencode-linux-x64',
    version: '1.19.5',
    integrity:
      'sha512-i1qh7VooLGML9xX6ud93y0JA8j/1aPeDYRKjsmYXrJX1TjIWHgBBMkEbEJPZthpWbsJg//XfBgR6Kb7+NPaJiQ==',
  },
  arm64: {
    name: 'opencode-linux-arm64',
    version: '1.19.5',
    integrity:
      'sha512-u2HFRI6v1nNMVKiV34An8XrGBxJeZ+RCg2tYu3SqlGODKqKsr5RoEbaX1tnsfGb+rETh9AJVX9kS8dSZXPufsA==',
  },
};
