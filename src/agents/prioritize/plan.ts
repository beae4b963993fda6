import type { PrioritizeResult } from '#generated/prioritize-result';
import { numberSetting, type Settings } from '../../config/runner-settings.js';
import type { CommentEffect, Effect, Plan } from '../../domain/effect.js';
import { messageOf } from '../../domain/errors.js';
import { tableCell } from '../../text/markdown.js';

export interface PrioritizeFacts {
  repo: string;
  settings: Settings;
  /** Of the text that the agent saw, so that an edit made meanwhile leaves the issue due. */
  textDigest: string | undefined;
}

const FACTORS = [
  ['Reach', 'reach'],
  ['Impact', 'impact'],
  ['Confidence', 'confidence'],
  ['Effort', 'effort'],
] as const;

export function plan(result: PrioritizeResult, facts: PrioritizeFacts): Plan {
  const score = Math.round((100 * result.reach * result.impact * result.confidence) / result.effort) / 100;
  const comment = scoreComment(result, score, facts.textDigest);
  // The comment comes first and survives a bad setting, so that no trouble with the board loses the score.
  try {
    return { effects: [comment, ...boardEffects(result, score, facts)], summary: `RICE score ${score}` };
  } catch (error) {
    return { effects: [comment], failure: messageOf(error) };
  }
}

function scoreComment(result: PrioritizeResult, score: number, textDigest?: string): CommentEffect {
  const table = [
    '| Factor | Value | Reason |',
    '| --- | --- | --- |',
    ...FACTORS.map(([name, key]) => `| ${name} | ${result[key]} | ${tableCell(result.reasoning[key])} |`),
  ];
  return {
    kind: 'comment',
    sticky: 'prioritize-agent',
    body: [
      `**RICE Priority Score: ${score}**`,
      { summary: 'Reach × impact × confidence ÷ effort', folded: [table.join('\n')] },
    ],
    state: { memory: { textDigest } },
  };
}

function boardEffects(
  result: PrioritizeResult,
  score: number,
  { repo, settings }: PrioritizeFacts,
): Effect[] {
  const project =
    numberSetting(settings, 'PROJECT_NUMBER') ?? numberSetting(settings, 'FULLSEND_PROJECT_NUMBER');
  if (!project) return [];
  const [repoOwner = ''] = repo.split('/');
  const factors = Object.fromEntries(FACTORS.map(([name, key]) => [`RICE ${name}`, result[key]]));
  const owner = settings.ORG?.trim() || repoOwner;
  return [{ kind: 'project-fields', owner, project, fields: { ...factors, 'RICE Score': score } }];
}
