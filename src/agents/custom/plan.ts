import type { CustomMemory } from '#generated/custom-memory';
import type { Effect, Plan } from '../../domain/effect.js';
import type { Answer } from './answer.js';
import { packParcel, readMemory } from './parcel.js';
import {
  handoffPart,
  issuesPart,
  labelsPart,
  pullPart,
  reviewPart,
  type AnswerFacts,
  type Part,
} from './parts.js';

/** One comment holds the agent's words and the host's account of the rest. The hand-off goes last, after its parcel is stored. */
export function plan(answer: Answer, facts: AnswerFacts): Plan {
  const { outcome, thread, commits } = facts;
  const { agent } = outcome.request;
  const said: Part = answer.comment ? { text: [answer.comment], summary: 'a comment' } : {};
  const done = [said, ...[pullPart, reviewPart, issuesPart, labelsPart].map((part) => part(answer, facts))];
  // The next agent would build on work that is not there.
  const handed = done.some(({ failure }) => failure) ? {} : handoffPart(answer, facts);
  const parts = [...done, handed];

  const memory: CustomMemory = {
    version: 1,
    branch:
      commits?.delivery.kind === 'ready' ? commits.delivery.push.branch : readMemory(thread, agent).branch,
    parcel: handed.after && packParcel(answer, outcome.id),
  };
  const body = parts.flatMap(({ text = [] }) => text);
  const state = { memory, rounds: outcome.start?.round };
  const comment: Effect[] =
    body.length > 0 ? [{ kind: 'comment', sticky: `${agent}-agent`, body, state }] : [];
  const summaries = parts.flatMap(({ summary }) => summary ?? []);
  return {
    effects: [
      ...parts.flatMap(({ before = [] }) => before),
      ...comment,
      ...parts.flatMap(({ after = [] }) => after),
    ],
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    summary: summaries.length > 0 ? `Result: ${summaries.join(', ')}.` : 'Nothing to do.',
    failure: parts.find(({ failure }) => failure)?.failure,
  };
}
