import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ValidateFunction } from 'ajv';
import type { CodeResult } from '#generated/code-result';
import type { ReportedFinding } from '#generated/review-result';
import { renderPrompt } from '../../run/prompts.js';
import { inlineCode } from '../../text/markdown.js';
import type { LabelActions } from '../label-actions.js';
import type { Allowance } from './allowance.js';

/** The result of an agent with `post_script: builtin:effects`. */
export interface Answer {
  comment?: string;
  labels?: LabelActions['actions'];
  review?: { verdict: 'comment' | 'request-changes'; findings: ReportedFinding[] };
  issues?: { title: string; body: string; repo?: string }[];
  pull_request?: Omit<CodeResult, 'target_branch'>;
  handoff?: { to: string; note: string; files?: Record<string, string> };
}

interface Schema {
  properties: Record<string, unknown>;
  $defs?: Record<string, unknown>;
}

const MAX_FILES = 20;

/** Only what is allowed fits it, so a result past a cap goes back to the agent, and is refused if it is published. */
export async function answerSchema(
  allowance: Allowance,
  builtinDir: string,
): Promise<{ text: string; validate: ValidateFunction<Answer> }> {
  const { comment, labels, review, issues, pull_request, handoff } = allowance;
  const borrow = async (agent: string) =>
    JSON.parse(await readFile(join(builtinDir, 'schemas', `${agent}-result.schema.json`), 'utf8')) as Schema;
  const [{ compileSchema }, reviews, code] = await Promise.all([
    import('../../run/schema-compiler.js'),
    borrow('review'),
    borrow('code'),
  ]);
  const { title, pr_body, closes_issue } = code.properties;
  const schema = record(
    {},
    {
      comment: comment && text(20_000),
      labels:
        labels &&
        list(
          labels.max,
          record({
            action: { enum: ['add', 'remove'] },
            label: labels.only ? { enum: labels.only } : text(50),
          }),
        ),
      review:
        review &&
        record({
          verdict: { enum: ['comment', 'request-changes'] },
          findings: list(review.max, reviews.$defs?.finding),
        }),
      issues:
        issues &&
        list(
          issues.max,
          record(
            { title: text(250), body: text(20_000) },
            { repo: { type: 'string', pattern: '^[\\w.-]+/[\\w.-]+$' } },
          ),
        ),
      pull_request: pull_request && record({}, { title, pr_body, closes_issue }),
      handoff:
        handoff &&
        record(
          { to: { enum: handoff.to }, note: text(4000) },
          {
            files: {
              type: 'object',
              maxProperties: MAX_FILES,
              propertyNames: { pattern: '^\\w[\\w.-]{0,99}$' },
              additionalProperties: { type: 'string' },
            },
          },
        ),
    },
  );
  const json = JSON.stringify(schema, null, 2);
  return { text: json, validate: compileSchema(JSON.parse(json) as object) as ValidateFunction<Answer> };
}

/** How to answer: a paragraph for each effect that is allowed, and none for the rest. */
export function answerGuidance(allowance: Allowance, builtinDir: string): Promise<string[]> {
  const { labels, handoff } = allowance;
  const names = (list: string[]) => list.map(inlineCode).join(', ');
  const values = {
    labels: names(labels?.only ?? ['labels.md']),
    agents: names(handoff?.to ?? []),
    files: MAX_FILES,
  };
  const sections = Object.entries(allowance).flatMap(
    ([name, limits]: [string, { max?: number } | undefined]) =>
      limits ? renderPrompt(builtinDir, `effects/${name}`, { ...values, max: limits.max ?? 1 }) : [],
  );
  return Promise.all([renderPrompt(builtinDir, 'effects/answer', {}), ...sections]);
}

function record(required: object, optional: object = {}): object {
  const properties = { ...required, ...optional };
  return { type: 'object', additionalProperties: false, required: Object.keys(required), properties };
}

function list(maxItems: number, items: unknown): object {
  return { type: 'array', maxItems, items };
}

function text(maxLength: number): object {
  return { type: 'string', pattern: '\\S', maxLength };
}
