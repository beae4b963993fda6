import { FullsendError } from '../../domain/errors.js';
import type { PinnedPackage } from '../pinned-package.js';

const VERSION = '2.1.358';
const INTEGRITY: Partial<Record<NodeJS.Architecture, string>> = {
  x64: 'sha512-hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==',
  arm64: 'sha512-Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==',
};

/** The platform package holds the native program; the main package only downloads it. */
export function claudePackage(): PinnedPackage {
  const integrity = INTEGRITY[process.arch];
  if (integrity)
    return { name: `@anthropic-ai/claude-code-linux-${process.arch}`, version: VERSION, integrity };
  throw new FullsendError(`Claude Code has no build for ${process.arch}.`, 'Use an x64 or arm64 machine.');
}
