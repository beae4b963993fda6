import type { Program } from '../pinned-package.js';

export const CLAUDE: Program = {
  name: 'claude',
  x64: {
    name: '@anthropic-ai/claude-code-linux-x64',
    version: '2.1.358',
    integrity:
      'sha512-hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==',
  },
  arm64: {
    name: '@anthropic-ai/claude-code-linux-arm64',
    version: '2.1.358',
    integrity:
      'sha512-Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==',
  },
};
