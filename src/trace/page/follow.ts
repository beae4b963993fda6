import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { OUTCOME_FILES } from '../../domain/outcome.js';
import { readTrace } from '../read.js';
import { renderPage } from './render.js';
import { viewOf, type View } from './view.js';

const POLL_MS = 400;

/** Serves the page on loopback, at a path that other users of the machine cannot guess. */
export async function followTraces(
  folders: string[],
  installRoot: string,
): Promise<{ url: string; close: () => void }> {
  const page = await renderPage(await currentView(folders), { installRoot, live: true });
  const path = `/${randomBytes(16).toString('hex')}/`;
  const server = createServer(({ url }, response) => {
    if (url === path) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    else if (url === `${path}changes`) sendChanges(folders, response).catch(() => response.end());
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function currentView(folders: string[]): Promise<View> {
  return viewOf(await Promise.all(folders.map(readTrace)));
}

async function sendChanges(folders: string[], response: ServerResponse): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  let sent = '';
  while (!response.destroyed) {
    const files = await Promise.all(folders.map((folder) => stat(join(folder, OUTCOME_FILES.trace))));
    const sizes = files.map(({ size }) => size).join();
    if (sizes !== sent && !response.writableNeedDrain) {
      response.write(`data: ${JSON.stringify(await currentView(folders))}\n\n`);
      sent = sizes;
    }
    await setTimeout(POLL_MS);
  }
}
