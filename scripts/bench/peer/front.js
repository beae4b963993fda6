// Gives the fake GitHub the names and the TLS of the real one, for both sides alike.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { startGitHub } from '../../../test/world/github.js';

export async function startNamedGitHub({ scratch }) {
  const github = await startGitHub();
  const { port } = new URL(github.url);
  Object.assign(github.site, { url: 'https://api.github.com', serverUrl: 'https://github.com' });

  const [key, cert] = ['key.pem', 'certificate.pem'].map((name) => readFileSync(join(scratch, name)));
  const front = createServer({ key, cert, noDelay: true }, (client) => {
    const back = connect({ host: '127.0.0.1', port, noDelay: true });
    client.on('error', () => back.destroy()).pipe(back);
    back.on('error', () => client.destroy()).pipe(client);
  });
  await once(front.listen(443, '127.0.0.1'), 'listening');
  return {
    github,
    // Node reads /etc/ssl in place of its own list, and no sooner.
    env: { NODE_OPTIONS: '--use-openssl-ca' },
    close() {
      front.close();
      return github.close();
    },
  };
}
