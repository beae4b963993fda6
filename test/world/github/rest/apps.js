import { authenticateApp, installationToken, installedRepos } from '../model/apps.js';
import { found } from '../model/refusal.js';
import { timestamp } from '../model/site.js';
import { each, ids, links, times, userShape } from '../shapes/accounts.js';
import { created, ok } from './replies.js';

function appShape(site, app) {
  const html_url = `${site.serverUrl}/apps/${app.slug}`;
  return { html_url, permissions: app.permissions, events: [], client_id: app.clientId, ...times(app) };
}

function integrationShape(site, app) {
  return {
    ...appShape(site, app),
    ...ids(app),
    ...each('slug name description', app.slug),
    owner: userShape(site, site.account('acme', 'Organization')),
    external_url: site.serverUrl,
  };
}

/** The routes that take an App's own JWT, or no credential. */
export const appRoutes = {
  'GET /app': ({ site, request }) => ok(integrationShape(site, authenticateApp(site, request.headers))),
  'POST /app-manifests/{code}/conversions'({ site }, { code }) {
    const app = found(site.apps.find(({ manifestCode }) => manifestCode === code));
    delete app.manifestCode;
    return created({
      ...integrationShape(site, app),
      pem: app.privateKey,
      client_secret: code,
      webhook_secret: null,
    });
  },
  'GET /repos/{owner}/{repo}/installation'({ site, request }, params) {
    const app = authenticateApp(site, request.headers);
    const repo = found(site.findRepo(`${params.owner}/${params.repo}`));
    const { owner } = repo;
    found(installedRepos(site, app, owner.id).includes(repo));
    return ok({
      ...appShape(site, app),
      id: owner.id,
      app_id: app.id,
      app_slug: app.slug,
      account: userShape(site, owner),
      target_id: owner.id,
      target_type: owner.type,
      repository_selection: app.repos ? 'selected' : 'all',
      ...links(`${site.url}/app/installations/${owner.id}`, 'access_tokens repositories'),
      ...each('single_file_name suspended_by suspended_at', null),
    });
  },
  'POST /app/installations/{installation_id}/access_tokens'({ site, request, body }, params) {
    const app = authenticateApp(site, request.headers);
    const installed = installedRepos(site, app, Number(params.installation_id));
    found(installed.length > 0);
    const { value, expiresAt, permissions } = installationToken(site, app, installed, body);
    return created({ token: value, expires_at: timestamp(expiresAt), permissions });
  },
};
