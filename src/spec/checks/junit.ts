import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { messageOf } from '../../domain/errors.js';
import { checkSize, LIMITS } from '../../domain/limits.js';
import type { Problem } from '../records/problem.js';

export interface TestCase {
  name: string;
  classname: string;
  /** Its source file, where the report gives one. */
  file: string;
  /** The names of the `testsuite` elements around it, outermost first. One element's cases share the array. */
  suites: string[];
  result: 'pass' | 'fail' | 'skipped';
  /** The values of its `req` properties. */
  properties?: string[];
}

export interface Reports {
  cases: TestCase[];
  /** A broken report gives no cases. */
  problems: Problem[];
}

/** XML forbids these, and runners copy them from coloured output all the same. */
const CONTROLS = /[^\P{Cc}\t\n\r]/gu;

export async function readReports(root: string, files: string[]): Promise<Reports> {
  const reports: Reports = { cases: [], problems: [] };
  for (const file of files) {
    const known = reports.cases.length;
    const parser = junitParser(reports.cases);
    try {
      checkSize(statSync(join(root, file)).size, LIMITS.testReportBytes);
      for await (const chunk of createReadStream(join(root, file), 'utf8') as AsyncIterable<string>)
        parser.write(chunk.replace(CONTROLS, ''));
      parser.close();
    } catch (error) {
      reports.cases.length = known;
      const cause = messageOf(error).replace(/^\d+:\d+: |\.$/g, '');
      const message = `The report proves nothing: ${cause}. Have \`test_command\` write whole JUnit XML, in UTF-8.`;
      reports.problems.push({ file, line: parser.line, rule: 'report', message });
    }
  }
  return reports;
}

function junitParser(cases: TestCase[]): SaxesParser {
  const parser = new SaxesParser();
  const around = [{ suites: [] as string[], file: '' }];
  let current: TestCase | undefined;
  let depth = 0;
  parser.on('doctype', () => parser.fail('it has a DTD'));
  parser.on('opentag', ({ name: tag, attributes }) => {
    // A copy, since a slice would keep its whole chunk of the file in memory.
    const read = (key: string) => (attributes[key] ? Buffer.from(attributes[key]).toString() : '');
    const { suites = [], file = '' } = around.at(-1) ?? {};
    if (depth++ === 0 && !/^testsuites?$/.test(tag)) parser.fail(`it starts with <${tag}>`);
    if (depth > LIMITS.testReportNesting)
      parser.fail(`it is nested more than ${LIMITS.testReportNesting} deep`);
    if (tag === 'testsuite') around.push({ suites: [...suites, read('name')], file: read('file') || file });
    if (tag === 'testcase') {
      current = {
        name: read('name'),
        classname: read('classname'),
        file: read('file') || file,
        suites,
        result: 'pass',
      };
      if (cases.push(current) > LIMITS.testCases)
        parser.fail(`there are more than ${LIMITS.testCases} cases`);
      // GoogleTest marks a disabled test in no other way.
      if (attributes.status === 'notrun') current.result = 'skipped';
    }
    if (!current) return;
    if (tag === 'failure' || tag === 'error') current.result = 'fail';
    if (tag === 'skipped' && current.result === 'pass') current.result = 'skipped';
    if (tag === 'property' && attributes.name === 'req') (current.properties ??= []).push(read('value'));
    // Node goes on to report the failure of a test that is allowed to fail.
    if (tag === 'skipped' && attributes.type === 'todo') current = undefined;
  });
  parser.on('closetag', ({ name: tag }) => {
    depth--;
    if (tag === 'testsuite') around.pop();
    if (tag === 'testcase') current = undefined;
  });
  return parser;
}

export function isFailing({ result }: TestCase): boolean {
  return result === 'fail';
}
