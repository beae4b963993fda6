import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';

export interface SecretSpan {
  rule: string;
  start: number;
  end: number;
}

/** Without the rule that lets a comment in the scanned text switch the others off. */
const SCANNERS = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'));

/** Calls the rules directly: secretlint's core takes quadratic time in both calls and hits. */
export async function secretlintSpans(content: string): Promise<SecretSpan[]> {
  const spans: SecretSpan[] = [];
  const source = { content, ext: '.txt', filePath: 'text.txt' } as SecretLintSourceCode;
  for (const scanner of SCANNERS) {
    const rule = scanner.meta.id.replace('@secretlint/secretlint-rule-', '');
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (id, data) => ({ message: '', messageId: String(id), data }),
      ignore: () => undefined,
      report({ range: [start, end], message }) {
        // Some rules give a range that starts at the key's name and stops short of its value's end.
        const ends = Object.values((message.data ?? {}) as Record<string, unknown>)
          .filter((value): value is string => typeof value === 'string' && value.length === end - start)
          .map((value) => content.indexOf(value, start) + value.length);
        spans.push({ rule, start, end: Math.max(end, ...ends) });
      },
    };
    await scanner.create(context, {}).file?.(source);
  }
  return spans;
}
