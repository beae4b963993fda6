// What setting a repository up reads. Much of it only an administrator may.
import type { Log } from '../../text/log.js';
import type { ForgeWriter } from '../forge.js';
import { Client } from './client.js';
import { whenMissing } from '../failures.js';
import { fixedCredential } from '../retry.js';
import { createLabel } from './issues.js';
import { openTransport } from './transport.js';
import { fetchFile } from './trusted-files.js';

export interface Person {
  apiUrl: string;
  graphqlUrl: string;
  token: string;
  log: Log;
}

export interface Profile {
  defaultBranch: string;
  isPublic: boolean;
  inOrganization: boolean;
  hasIssues: boolean;
}

export interface Runner {
  name: string;
  labels: string[];
  version: string | undefined;
}

/** What the default branch's rulesets require between them. A kind of rule that none has is undefined. */
export interface BranchRules {
  pulls: { approvals: number; squashesOnly: boolean } | undefined;
  queue: { squashes: boolean } | undefined;
  checks: { names: string[]; upToDate: boolean } | undefined;
}

const VARIABLES_PER_PAGE = 30;

export class RepositoryAdmin {
  readonly client: Client;
  private reading?: Promise<Profile>;

  constructor(
    readonly repo: string,
    { apiUrl, graphqlUrl, token, log }: Person,
  ) {
    this.client = new Client(
      { transport: openTransport(apiUrl), graphqlUrl, log },
      repo,
      fixedCredential(token),
    );
  }

  profile(): Promise<Profile> {
    return (this.reading ??= this.client.rest('GET /repos/{owner}/{repo}', {}).then((found) => ({
      defaultBranch: found.default_branch,
      isPublic: !found.private,
      inOrganization: found.owner.type === 'Organization',
      hasIssues: found.has_issues,
    })));
  }

  /** The default branch's commit, and its files. */
  async head() {
    const { client } = this;
    const ref = `heads/${(await this.profile()).defaultBranch}`;
    const { sha } = (await client.rest('GET /repos/{owner}/{repo}/git/ref/{ref}', { ref })).object;
    return {
      sha,
      read: (path: string) => fetchFile(client, path, sha).catch(whenMissing(undefined)),
      async list(folder: string): Promise<string[]> {
        const { tree } = await client
          .rest('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', {
            tree_sha: folder ? `${sha}:${folder}` : sha,
          })
          .catch(whenMissing({ tree: [] }));
        return tree.map(({ path }) => path);
      },
    };
  }

  /** Its own and its organization's. A workflow gets at most 100 of each. */
  async secretNames(): Promise<string[]> {
    const own = await this.client.rest('GET /repos/{owner}/{repo}/actions/secrets', { per_page: 100 });
    const shared = (await this.profile()).inOrganization
      ? await this.client.rest('GET /repos/{owner}/{repo}/actions/organization-secrets', { per_page: 100 })
      : { secrets: [] };
    return [...own.secrets, ...shared.secrets].map(({ name }) => name);
  }

  /** Its own override its organization's. */
  async variables(): Promise<Map<string, string>> {
    const routes = [
      'GET /repos/{owner}/{repo}/actions/organization-variables',
      'GET /repos/{owner}/{repo}/actions/variables',
    ] as const;
    const found = new Map<string, string>();
    for (const route of routes.slice((await this.profile()).inOrganization ? 0 : 1)) {
      for (let page = 1, total = 1; (page - 1) * VARIABLES_PER_PAGE < total; page++) {
        const answer = await this.client.rest(route, { per_page: VARIABLES_PER_PAGE, page });
        for (const { name, value } of answer.variables) found.set(name, value);
        total = answer.total_count;
      }
    }
    return found;
  }

  async actionsPolicy(): Promise<{ enabled: boolean; allowed: string }> {
    const policy = await this.client.rest('GET /repos/{owner}/{repo}/actions/permissions', {});
    return { enabled: policy.enabled, allowed: policy.allowed_actions ?? 'all' };
  }

  async actionsMayOpenPulls(): Promise<boolean> {
    const policy = await this.client.rest('GET /repos/{owner}/{repo}/actions/permissions/workflow', {});
    return policy.can_approve_pull_request_reviews;
  }

  async branchRules(): Promise<BranchRules> {
    const { defaultBranch: branch } = await this.profile();
    const rules = await this.client.rest('GET /repos/{owner}/{repo}/rules/branches/{branch}', {
      branch,
      per_page: 100,
    });
    const pulls = rules.flatMap((rule) => (rule.type === 'pull_request' && rule.parameters) || []);
    const checks = rules.flatMap((rule) => (rule.type === 'required_status_checks' && rule.parameters) || []);
    const [queue] = rules.flatMap((rule) => (rule.type === 'merge_queue' && rule.parameters) || []);
    return {
      pulls: pulls[0] && {
        approvals: Math.max(...pulls.map((rule) => rule.required_approving_review_count)),
        squashesOnly: pulls.some((rule) => rule.allowed_merge_methods?.join() === 'squash'),
      },
      queue: queue && { squashes: queue.merge_method === 'SQUASH' },
      checks: checks[0] && {
        names: checks.flatMap((rule) => rule.required_status_checks.map(({ context }) => context)),
        upToDate: checks.some((rule) => rule.strict_required_status_checks_policy),
      },
    };
  }

  createLabel(label: Parameters<ForgeWriter['createLabel']>[0]): Promise<void> {
    return createLabel(this.client, label);
  }

  /** Its own self-hosted runners, not its organization's. */
  async runners(): Promise<Runner[]> {
    const { runners } = await this.client.rest('GET /repos/{owner}/{repo}/actions/runners', {
      per_page: 100,
    });
    return runners.map(({ name, labels, version }) => ({
      name,
      labels: labels.map((label) => label.name),
      version: version ?? undefined,
    }));
  }
}
