import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import {
  manifestForm,
  redeemManifestCode,
  type AppOwner,
  type NewApp,
} from '../../forge/github/app-manifest.js';
import { githubHosts } from '../../forge/github/hosts.js';
import type { Log } from '../../text/log.js';

const PATIENCE_MINUTES = 15;

/** GitHub's manifest flow: the browser posts a form from here, and comes back with a code that stands for the App. */
export async function registerApp(
  owner: AppOwner,
  { environment, log }: { environment: Environment; log: Log },
): Promise<NewApp> {
  const { serverUrl, apiUrl } = githubHosts(environment);
  // Only who can read this terminal can find the form, and so learn the state.
  const [start, state] = [`/${randomBytes(16).toString('hex')}`, randomBytes(16).toString('hex')];
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const form = manifestForm(owner, { serverUrl, redirectUrl: `${origin}/callback`, state });

  server.on('request', (request, response) => {
    const { pathname, searchParams } = URL.parse(request.url ?? '', origin) ?? new URL(origin);
    const code = pathname === '/callback' && searchParams.get('state') === state && searchParams.get('code');
    const headers = { 'content-type': 'text/html; charset=utf-8', connection: 'close' };
    if (pathname === start) response.writeHead(200, headers).end(formPage(form));
    else if (code)
      response.writeHead(200, headers).end('Go back to the terminal.', () => server.emit('code', code));
    else response.writeHead(400, headers).end('This is not the registration that fullsend started.');
  });
  log.info(
    `To create the App for ${owner.login}, open this in a browser on this machine:\n  ${origin}${start}`,
  );
  const [code] = (await once(server, 'code', { signal: AbortSignal.timeout(PATIENCE_MINUTES * 60_000) })
    .catch(() => {
      throw new FullsendError(
        `No App was created in ${PATIENCE_MINUTES} minutes.`,
        'Run `fullsend init --app` again.',
      );
    })
    .finally(() => server.close().closeAllConnections())) as [string];
  return redeemManifestCode(code, apiUrl);
}

function formPage({ action, manifest }: { action: string; manifest: string }): string {
  const attribute = (text: string) => text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html><title>fullsend</title>
<form method="post" action="${attribute(action)}">
<input type="hidden" name="manifest" value="${attribute(manifest)}"><button>Continue on GitHub</button>
</form><script>document.forms[0].submit()</script>`;
}
