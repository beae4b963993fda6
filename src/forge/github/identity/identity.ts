import { ACTIONS_BOT } from '../../../domain/role-bots.js';
import { ForgeError } from '../../forge.js';
import type { Server } from '../client.js';
import { fixedCredential, type Credential } from '../../retry.js';
import { renewingCredential, type IssuedToken } from './credential.js';
import type { Grant, Issuer } from './issuer.js';
import { mintIssuer } from './mint.js';

export interface IdentityOptions {
  /** `owner/name`. */
  repo: string;
  /** The job's own token, or a person's. */
  token: string;
  appId?: string | undefined;
  privateKey?: string | undefined;
  mintUrl?: string | undefined;
  appSet?: string | undefined;
  oidc?: { url: string; token: string } | undefined;
  /** `TrustedFiles.self`, for a job that is denied the App's key and the mint but must know our comments. */
  self?: string[] | undefined;
  onSecret: (token: string) => void;
}

export interface Viewer {
  login: string;
  databaseId: number;
}

/** Who we are on GitHub, and where each token comes from. */
export class Identity {
  readonly job: Credential;
  /** Who holds the job's token. The first query tells us. */
  viewer: Viewer | undefined;
  private readonly issuer: Issuer | undefined;
  private readonly issued = new Map<string, Credential>();

  constructor(
    private readonly server: Server,
    private readonly options: IdentityOptions,
  ) {
    this.job = fixedCredential(options.token.trim());
    this.issuer = chooseIssuer(server, options);
  }

  get firesEvents(): boolean {
    if (this.issuer) return true;
    const login = this.options.self?.[0] ?? this.viewer?.login;
    return login !== undefined && login !== ACTIONS_BOT;
  }

  /** Undefined when we are simply whoever holds the job's token. */
  async logins(): Promise<string[] | undefined> {
    return this.options.self?.length ? this.options.self : this.issuer?.logins();
  }

  credential(grant: Grant): Credential {
    const { issuer } = this;
    if (!issuer) return this.job;
    const key = JSON.stringify(grant);
    const credential = this.issued.get(key) ?? this.renewing(() => issuer.issue(grant));
    this.issued.set(key, credential);
    return credential;
  }

  /** For the status, which must be able to say that no token could be had. */
  control(): Credential {
    const { issuer } = this;
    return issuer ? this.renewing(() => this.controlToken(issuer)) : this.job;
  }

  private async controlToken(issuer: Issuer): Promise<IssuedToken> {
    const issueAs = (role: string) => issuer.issue({ role, level: 'comment', repo: this.options.repo });
    try {
      // The mint has no role for the status. Review can comment everywhere; triage is the likeliest other.
      return await issueAs('review').catch((error: unknown) => {
        if (error instanceof ForgeError && error.failure === 'forbidden') return issueAs('triage');
        throw error;
      });
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      this.server.log.warn(`${error.message} The status uses the job's own token instead.`);
      return { token: await this.job.token(), expires_at: new Date(Date.now() + 3_600_000).toISOString() };
    }
  }

  private renewing(issue: () => Promise<IssuedToken>): Credential {
    return renewingCredential(issue, this.options.onSecret);
  }
}

function chooseIssuer(server: Server, options: IdentityOptions): Issuer | undefined {
  const { privateKey, mintUrl } = options;
  const appId = options.appId?.trim();
  if (appId && privateKey) {
    // Signing needs node:crypto, which a job without an App never has to load.
    const app = import('./app.js').then(({ appIssuer }) =>
      appIssuer(server, { ...options, appId, privateKey }),
    );
    return { logins: async () => (await app).logins(), issue: async (grant) => (await app).issue(grant) };
  }
  if (privateKey) return halfAnApp('private-key', 'app-id');
  if (appId && !options.self?.length) return halfAnApp('app-id', 'private-key');
  return mintUrl ? mintIssuer(server, { ...options, mintUrl: mintUrl.trim() }) : undefined;
}

/** Fails on first use, not on connecting: a fork's pull request gets no secrets, and Route skips it cleanly. */
function halfAnApp(given: string, missing: string): Issuer {
  const problem = `\`${given}\` is set without \`${missing}\`.`;
  const refuse = () =>
    Promise.reject(new ForgeError('forbidden', problem, 'Set both to act as your App, or neither.'));
  return { logins: refuse, issue: refuse };
}
