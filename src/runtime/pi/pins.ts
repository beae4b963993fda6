import type { Program } from '../pinned-package.js';

const pi = {
  name: '@earendil-works/pi-coding-agent',
  version: '1.11.0',
  integrity:
    'sha512-fbrXgetaUwe5gn6rU4KUe5kzqZOzuupjmerbTNCa+0KPtkdJpVUkQEMC1WF93T1zT6qC+oOk961uUFKv24WbPA==',
};

const jiti = {
  name: 'jiti',
  version: '2.7.0',
  integrity:
    'sha512-AC/7JofJvZGrrneWNaEnJeOLUx+JlGt7tNa0wZiRPT4MY1wmfKjt2+6O2p2uz2+skll8OZZmJMNqeke7kKbNgQ==',
};

export const PI: Program = { name: 'pi', x64: pi, arm64: pi };
/** pi's bundle holds all its dependencies but this one, which loads extensions. */
export const JITI: Program = { name: 'node_modules/jiti', x64: jiti, arm64: jiti };
