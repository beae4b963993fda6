// Generated from schemas/eval-case.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What its author added later.
 */
export type Texts = string[];
/**
 * The labels that the agent may suggest.
 */
export type Texts1 = string[];
/**
 * Exactly the labels that should be added.
 */
export type Texts2 = string[];

/**
 * One case for `fullsend eval`: an issue or a pull request, and what the agent should make of it.
 */
export interface EvalCase {
  /**
   * A folder of files, from this file's folder.
   */
  repository: string;
  /**
   * Take this commit of the folder's git repository, and not its files as they are.
   */
  commit?: string;
  title: string;
  body?: string;
  comments?: Texts;
  /**
   * A patch, which makes the case a pull request.
   */
  diff?: string;
  repository_labels?: Texts1;
  /**
   * Open issues, numbered from 1.
   */
  earlier_issues?: {
    title: string;
    body?: string;
  }[];
  expect: Expectation;
}
/**
 * Only what is named here is scored.
 */
export interface Expectation {
  /**
   * The right verdict, or several that are all right.
   */
  verdict?: string | string[];
  labels?: Texts2;
  /**
   * Exactly the faults that should be reported.
   */
  findings?: ExpectedFinding[];
}
export interface ExpectedFinding {
  file: string;
  /**
   * In the file as the diff leaves it.
   */
  line: number;
  /**
   * The last line, for a fault that spans several.
   */
  to?: number;
  /**
   * What is wrong there, for people.
   */
  note?: string;
}

export const validate: ValidateFunction<EvalCase>;
