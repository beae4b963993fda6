import { createHash, randomUUID } from 'node:crypto';
import { found, Refusal } from '../model/refusal.js';
import { credentialOf } from '../model/tokens.js';
import { unsignedJwt } from './mint.js';

const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService/';

/** The job's `ACTIONS_RUNTIME_TOKEN`. It opens the artifacts of its own run only. */
export function runtimeToken(run) {
  run.runtimeToken ??= unsignedJwt({ scp: `Actions.Results:${run.id}:1`, jti: randomUUID() });
  return run.runtimeToken;
}

/** A URL that serves a file without credentials, and takes uploads into it. */
export function signedUrl(site, name, file) {
  const path = `/storage/${randomUUID()}/${name}`;
  site.storage.set(path, file);
  return `${site.url}${path}?sig=${randomUUID()}`;
}

export function artifactsOf(site) {
  return site.artifacts.filter((artifact) => artifact.digest);
}

export function downloadUrl(artifact) {
  return signedUrl(artifact.run.repo.site, 'artifact.zip', artifact);
}

function named(site, run, name) {
  return site.artifacts.findLast((artifact) => artifact.run === run && artifact.name === name);
}

const METHODS = {
  CreateArtifact(site, run, { name, mime_type: contentType = 'application/zip', expires_at: expiresAt }) {
    if (named(site, run, name)?.digest)
      throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
    const artifact = site.create('Artifact', { run, name, contentType, expiresAt, blocks: new Map() });
    site.artifacts.push(artifact);
    return { ok: true, signed_upload_url: downloadUrl(artifact) };
  },
  FinalizeArtifact(site, run, { name }) {
    const artifact = found(named(site, run, name));
    artifact.digest = `sha256:${createHash('sha256').update(found(artifact.content)).digest('hex')}`;
    return { ok: true, artifact_id: String(artifact.id) };
  },
  ListArtifacts(site, run, { name_filter: name, id_filter: id }) {
    const artifacts = artifactsOf(site)
      .filter((each) => each.run === run && (!name || each.name === name) && (!id || each.id === Number(id)))
      .map((each) => ({
        workflow_run_backend_id: String(run.id),
        workflow_job_run_backend_id: '1',
        database_id: String(each.id),
        name: each.name,
        size: String(each.content.length),
        digest: each.digest,
        created_at: each.createdAt,
      }));
    return { artifacts };
  },
  GetSignedArtifactURL: (site, run, { name }) => ({ signed_url: downloadUrl(found(named(site, run, name))) }),
  DeleteArtifact(site, run, { name }) {
    const [artifact] = site.artifacts.splice(site.artifacts.indexOf(found(named(site, run, name))), 1);
    return { ok: true, artifact_id: String(artifact.id) };
  },
};

export const artifactService = {
  kind: 'artifact',
  accepts: ({ path }) => path.startsWith(TWIRP),
  serve(site, { path, headers, body }) {
    const runs = [...site.repos.values()].flatMap((repo) => repo.runs);
    const run = runs.find(
      (each) => each.runtimeToken === credentialOf(headers) && each.status !== 'completed',
    );
    if (!run) throw new Refusal(401, 'The runtime token is not valid.');
    return { status: 200, body: METHODS[path.slice(TWIRP.length)](site, run, body) };
  },
};

/** Azure's block blob protocol, as far as the artifact client speaks it. Job logs are served here too. */
export const storageService = {
  kind: 'storage',
  accepts: ({ path }) => path.startsWith('/storage/'),
  serve(site, { method, path, query, bytes }) {
    const file = found(site.storage.get(path));
    if (method === 'GET')
      return { status: 200, headers: { 'content-type': file.contentType }, body: file.content };
    if (file.digest) throw new Refusal(409, 'The blob is immutable.');
    if (query.comp === 'block') file.blocks.set(query.blockid, bytes);
    else if (query.comp === 'blocklist') {
      const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      file.content = Buffer.concat(ids.map(([, id]) => file.blocks.get(id)));
    } else file.content = bytes;
    return { status: 201 };
  },
};
