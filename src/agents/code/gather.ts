import { validate } from '#generated/code-result';
import { switchSetting } from '../../config/runner-settings.js';
import { isAutomatic } from '../../domain/request.js';
import { fetchBranch, remoteBranches } from '../../git/remote-branches.js';
import type { Briefing } from '../../run/briefing.js';
import { inlineCode } from '../../text/markdown.js';
import { fetchBase } from '../delivery.js';
import { listingSection, paragraphs, threadFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { checkWorkSettings, workspaceFile } from '../workspace-file.js';
import {
  chosenTarget,
  newBranchName,
  offeredTargets,
  otherPulls,
  usualTarget,
  type OpenPull,
} from './branches.js';
import { findOurPull, recall, requestDigest, requestText } from './earlier.js';
import { autoMergeSetting } from './pull-request.js';

export async function gather(context: StepContext): Promise<Briefing | Skip> {
  const { request, thread, settings, state } = context;
  if (thread.pull) return { skip: `#${thread.number} is a pull request. Use /fs-fix to change it.` };
  if (isAutomatic(request) && thread.state !== 'open') return { skip: 'The issue is closed.' };
  const forced = request.force === true || switchSetting(settings, 'CODE_FORCE');
  if (!forced && otherPulls(thread).length > 0)
    return { skip: 'An open pull request already addresses this issue.', code: 'pr-open' };
  checkWorkSettings(settings);
  autoMergeSetting(settings);

  const ours = await findOurPull(context, recall(state, 'branch'));
  const textDigest = requestDigest(thread);
  if (ours && isAutomatic(request) && (recall(state, 'request') ?? textDigest) === textDigest)
    return {
      skip: `Pull request #${ours.number} already answers this request. Comment /fs-code to add to it.`,
    };

  const briefing = await (ours ? continueOn(ours, context) : startAfresh(context));
  return {
    ...briefing,
    start: { ...briefing.start, branch: briefing.branch, textDigest },
    files: { 'issue.md': threadFile(thread), ...briefing.files },
  };
}

export async function continueOn(pull: OpenPull, context: StepContext): Promise<Briefing> {
  const { clone, harness, thread } = context;
  const { headRef: branch, baseRef: base } = pull;
  const [headSha, baseSha] = await Promise.all([fetchBranch(clone, branch), fetchBase(base, context)]);
  await clone.mergeBase(headSha, baseSha);
  return {
    start: { headSha, baseSha, labels: thread.labels, branches: { [branch]: headSha } },
    branch,
    refs: { [`refs/remotes/origin/${base}`]: baseSha },
    files: {
      'workspace.md': workspaceFile(harness, { branch, base }),
      'open-pull-request.md': paragraphs(listingSection(`# Pull request #${pull.number}`, pull)),
    },
  };
}

async function startAfresh(context: StepContext): Promise<Briefing> {
  const { clone, harness, thread, request, settings, trustedSha } = context;
  const { defaultBranch } = thread.repository;
  const existing = [...(await remoteBranches(clone)).keys()];
  const base = usualTarget(settings, defaultBranch);
  const asked = `${requestText(thread)}\n${request.instruction ?? ''}`;
  const others = offeredTargets(settings, existing, asked).filter((name) => name !== base);
  const headSha = base === defaultBranch ? trustedSha : await fetchBase(base, context);
  const refs = { [`refs/remotes/origin/${base}`]: headSha };
  for (const name of others) refs[`refs/remotes/origin/${name}`] = await fetchBranch(clone, name);

  const branch = newBranchName(thread, existing);
  const choices = others.map((name) => `- Other target branch: ${inlineCode(`origin/${name}`)}`);
  return {
    start: { headSha, baseSha: headSha, labels: thread.labels },
    branch,
    refs,
    files: { 'workspace.md': workspaceFile(harness, { branch, base }, choices) },
    objections(result) {
      const target = chosenTarget(
        validate(result) ? result.target_branch : undefined,
        settings,
        defaultBranch,
      );
      return Promise.resolve(typeof target === 'string' ? [] : [target.problem]);
    },
  };
}
