import { configGate } from '../../route/gates.js';
import { isMain } from '../callers.js';
import { ALLOW_PULLS } from '../init/follow-ups.js';
import { ok, orOk, problem, unknown, warning, type Examination, type Verdict } from './check.js';
import { identityOf } from './identity.js';

const WHERE = 'under Settings → Actions → General';

export async function actionsPolicy({ admin }: Examination): Promise<Verdict[]> {
  const repository = await admin();
  const [{ enabled, allowed }, { hasIssues }] = await Promise.all([
    repository.actionsPolicy(),
    repository.profile(),
  ]);
  const remedy = `Allow \`fullsend-ai/fullsend*\` ${WHERE}.`;
  return orOk(
    [
      !enabled && problem('GitHub Actions is turned off.', `Turn it on ${WHERE}.`),
      enabled && allowed === 'local_only' && problem("Only the owner's own actions may run.", remedy),
      enabled &&
        allowed === 'selected' &&
        unknown('Only listed actions may run, and the list was not read.', remedy),
      !hasIssues &&
        warning(
          'Issues are turned off, and triage and code work on them.',
          'Turn them on under Settings → General.',
        ),
    ],
    'Any action may run.',
  );
}

export async function pullRequests(examination: Examination): Promise<Verdict[]> {
  const { callers, config, admin } = examination;
  const caller = callers.find(isMain);
  if (!caller || configGate('code', config)) return [];
  const identity = await identityOf(caller, examination);
  if (identity !== 'token' && identity !== 'unknown')
    return [ok("They are not opened with the job's token.")];
  if (await (await admin()).actionsMayOpenPulls()) return [ok('Actions may open them.')];
  return [
    warning(
      "The job's token may not open pull requests, so the code agent can only leave a link to its branch.",
      ALLOW_PULLS,
    ),
  ];
}
