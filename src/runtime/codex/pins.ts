import type { Program } from '../pinned-package.js';

export const CODEX: Program = {
  name: 'codex',
  x64: {
    name: '@openai/codex',
    version: '0.177.4-linux-x64',
    integrity:
      'sha512-DRvCCqRt4krDATyxcEYVHHniCshGkSlDOAyZXp0APe1y9F3ZFlDnNKZSnGVtQVUPhjR/h5t4GeT8jCp/kUnfFw==',
  },
  arm64: {
    name: '@openai/codex',
    version: '0.177.4-linux-arm64',
    integrity:
      'sha512-vjnkpPe0ZsQRgJSin3gjQ7pxkwXwjNKl6JCVna1aATurelz76ezktRGvjhkZY+T8GK/bGsjFiBgVAtOXt1nM1Q==',
  },
};
