import { validate, type ConflictCheckResult } from '#generated/conflict-check-result';
import { checkedResult } from '../../agents/result.js';
import { paragraphs, threadFile } from '../../agents/staging.js';
import { UNCONCERNED, type StepContext, type Steps } from '../../agents/steps.js';
import { isAutomatic } from '../../domain/request.js';
import type { Branches } from '../../domain/thread.js';
import { boardAccess } from '../../forge/board.js';
import { inlineCode, oneLine, plural } from '../../text/markdown.js';
import { classOf } from '../checks/paths.js';
import { parsePullBody } from '../checks/pull-body.js';
import { specFilesAt } from '../records/files.js';
import { activeRequirements, parseSpec, type Requirement, type Spec } from '../records/spec.js';
import { pathsOf } from './pull-paths.js';
import { requirementsFile, specAt } from './requirements.js';

type Finding = ConflictCheckResult['findings'][number];

const KINDS: Record<Finding['kind'], string> = {
  contradicts: 'Contradicts',
  duplicate: 'Duplicate',
  decision_missing: 'No decision',
  replaced: 'Replaced on purpose',
};

export const steps: Steps = {
  async gather(context) {
    const { thread, state, request, trustedSha } = context;
    const { pull } = thread;
    const paths = pull && thread.state === 'open' ? await pathsOf(pull, context) : [];
    if (!pull || !paths.some((path) => classOf(path) === 'specification'))
      return { skip: 'This is no open change to the specification.', code: UNCONCERNED };
    if (isAutomatic(request) && state.head === pull.headSha)
      return { skip: 'This commit is already checked.' };

    const main = await specAt(context, trustedSha);
    const changed = await recordsAmong(paths, pull, context);
    const decided = parsePullBody(thread.body).affected.map(({ id }) => id);
    const neighbours = neighboursOf(changed, main);
    const undecided = neighbours.filter(({ id }) => !decided.includes(id));
    return {
      start: { headSha: pull.headSha, baseSha: pull.baseSha, labels: thread.labels },
      files: {
        'pull-request.md': threadFile(thread),
        'proposed.md': proposalFile('This pull request', changed),
        'neighbours.md': paragraphs(
          requirementsFile('Active requirements that share an interface or scope', neighbours),
          `With no line under "Affected": ${undecided.map(({ id }) => id).join(', ') || 'none'}.`,
        ),
        'other-pulls.md': paragraphs(
          '# Other open changes to the specification',
          ...(await otherProposals(context)),
        ),
      },
      refs: { [`refs/remotes/origin/${pull.baseRef}`]: pull.baseSha },
      delegates: false,
    };
  },

  plan(outcome, { thread }) {
    const head = outcome.start?.headSha;
    if (outcome.ending.status !== 'completed' || !head) return Promise.resolve({ effects: [] });
    if (thread.pull?.headSha !== head)
      return Promise.resolve({ effects: [], summary: 'The head has moved on.' });
    const { findings } = checkedResult(validate, outcome);
    const body = [
      `**Conflict check** at ${head}`,
      findings.map(findingLine).join('\n') || 'No conflict was found.',
    ];
    const footer = 'This is advice for whoever reviews the specification. It blocks nothing.';
    return Promise.resolve({
      effects: [{ kind: 'comment', sticky: 'conflict-check-agent', body, footer, state: { head } }],
      summary: `${plural(findings.length, 'finding')}.`,
    });
  },
};

function findingLine({ kind, ids, pr, explanation }: Finding): string {
  return `- **${KINDS[kind]}:** ${ids.map(inlineCode).join(', ')}${pr ? ` (#${pr})` : ''}. ${oneLine(explanation, 2000)}`;
}

async function recordsAmong(
  paths: string[],
  { headSha }: Pick<Branches, 'headSha'>,
  context: StepContext,
): Promise<Requirement[]> {
  const files = await specFilesAt(context.clone.git, headSha);
  const changed = new Set(paths);
  return [...parseSpec(new Map([...files].filter(([file]) => changed.has(file)))).requirements.values()];
}

function neighboursOf(changed: Requirement[], main: Spec): Requirement[] {
  const areas = ({ applies_to: { interfaces, scopes } }: Requirement) => [
    ...interfaces.map((name) => `interface ${name}`),
    ...scopes.map((name) => `scope ${name}`),
  ];
  const touched = new Set(changed.flatMap(areas));
  return activeRequirements(main).filter((requirement) =>
    areas(requirement).some((area) => touched.has(area)),
  );
}

function proposalFile(who: string, records: Requirement[]): string {
  const having = (wanted: Requirement['status']) => records.filter(({ status }) => status === wanted);
  return paragraphs(
    requirementsFile(`${who} adds or edits`, having('active')),
    requirementsFile(`${who} retires`, having('retired')),
  );
}

/** Only one with a `Source` line can add a requirement. */
async function otherProposals(context: StepContext): Promise<string[]> {
  const { forge, thread } = context;
  const open = await (await boardAccess(forge)).openPulls();
  const others = open.filter(
    ({ number, body }) => number !== thread.number && parsePullBody(body).sources.length > 0,
  );
  return Promise.all(
    others.map(async ({ number, pull }) => {
      return pull
        ? proposalFile(`#${number}`, await recordsAmong(await pathsOf(pull, context), pull, context))
        : '';
    }),
  );
}
