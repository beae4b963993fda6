import { validate, type TestAuthorResult } from '#generated/test-author-result';
import { checkedResult } from '../../agents/result.js';
import type { Steps } from '../../agents/steps.js';
import type { Thread } from '../../domain/thread.js';
import { inlineCode, oneLine } from '../../text/markdown.js';
import { specStateOf } from '../markers/assignment.js';
import { readMarker } from '../markers/markers.js';
import { exitObjections, gatherTurn, planTurn } from './builder.js';
import { pathsOf } from './pull-paths.js';

export const steps: Steps = {
  async gather(context) {
    const briefing = await gatherTurn('tests', context);
    if ('skip' in briefing) return briefing;
    return {
      ...briefing,
      objections: (result) => Promise.resolve(validate(result) ? objectionsTo(result, context.thread) : []),
    };
  },

  async plan(outcome, context) {
    if (outcome.ending.status !== 'completed') return { effects: [] };
    const { tests = [], exit, ...result } = checkedResult(validate, outcome);
    const { thread, trustedSha: baseSha } = context;
    const met = (result.already_met ?? []).filter(({ req }) => mayBeMet(thread).includes(req));
    const notes = [
      tests.map(
        ({ file, name, req }) =>
          `- ${inlineCode(req)}: ${inlineCode(oneLine(name, 200))} in ${inlineCode(file)}`,
      ),
      met.map(({ req, reason }) => `- ${inlineCode(req)} is **already met**: ${oneLine(reason, 1000)}`),
    ]
      .map((lines) => lines.join('\n'))
      .filter(Boolean);
    const pr_body = [result.summary, ...(exit ? [] : notes)].filter(Boolean).join('\n\n');
    const marker = async (push: { sha: string } | undefined) => ({
      already_met: met.map(({ req }) => req),
      // From git, whatever the result lists.
      frozen_files: await pathsOf(
        { headSha: push?.sha ?? outcome.start?.headSha ?? baseSha, baseSha },
        context,
      ),
    });
    return planTurn(
      'tests',
      outcome,
      { result: { title: thread.title, pr_body, exit }, marker, notes },
      context,
    );
  },
};

/** A bug is by definition not met. */
function mayBeMet(issue: Thread): string[] {
  return readMarker('managed', issue)?.kind === 'bug' ? [] : (specStateOf(issue)?.scope ?? []);
}

function objectionsTo(result: TestAuthorResult, issue: Thread): string[] {
  const { tests = [], already_met = [], exit } = result;
  if (exit) return exitObjections(result);
  const untested = (specStateOf(issue)?.scope ?? []).filter((id) => !tests.some(({ req }) => req === id));
  const unmet = already_met.filter(({ req }) => !mayBeMet(issue).includes(req));
  return [
    ...untested.map((id) => `No entry of "tests" is for ${id}.`),
    ...unmet.map(({ req }) => `${req} cannot be "already_met": it is a bug's, or not yours.`),
  ];
}
