// The least that actions/upload-artifact does: one start of Node, an archive and its client's four requests.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';

const { INPUTS, ACTIONS_RESULTS_URL, ACTIONS_RUNTIME_TOKEN } = process.env;
const { name, path } = JSON.parse(INPUTS);

async function send(method, url, body) {
  const headers = { authorization: `Bearer ${ACTIONS_RUNTIME_TOKEN}` };
  const [reply] = await once(request(url, { method, headers }).end(body), 'response');
  if (reply.statusCode >= 300) throw new Error(`${url} answered ${reply.statusCode}.`);
  return text(reply);
}

function ask(method) {
  const service = 'twirp/github.actions.results.api.v1.ArtifactService';
  return send('POST', `${ACTIONS_RESULTS_URL}${service}/${method}`, JSON.stringify({ name }));
}

const { signed_upload_url: url } = JSON.parse(await ask('CreateArtifact'));
await send('PUT', `${url}&comp=block&blockid=1`, execFileSync('tar', ['-cz', '-C', path, '.']));
await send('PUT', `${url}&comp=blocklist`, '<Latest>1</Latest>');
await ask('FinalizeArtifact');
