import { listSetting, switchSetting, type Settings } from '../../config/runner-settings.js';
import { FullsendError } from '../../domain/errors.js';
import type { StepContext } from '../steps.js';
import { SEVERITIES, type Severity } from './findings.js';

export interface ReviewSettings {
  threshold: Severity;
  protectedPaths: string[];
  /** As logins: `renovate[bot]`. */
  skipAuthors: string[];
  assessRisk: boolean;
}

export function reviewSettings({
  settings,
  harness,
}: Pick<StepContext, 'settings' | 'harness'>): ReviewSettings {
  return {
    threshold: threshold(settings),
    protectedPaths: protectedPaths(settings, harness.protected_files),
    skipAuthors: listSetting(settings, 'REVIEW_SKIP_AUTHORS').map((name) =>
      name.replace(/^app\/(.*)/i, '$1[bot]'),
    ),
    assessRisk: switchSetting(settings, 'REVIEW_RISK_ASSESSMENT_ENABLED'),
  };
}

function threshold(settings: Settings): Severity {
  const text = settings.REVIEW_FINDING_SEVERITY_THRESHOLD ?? '';
  const severity = SEVERITIES.find((name) => name === text.trim().toLowerCase());
  if (severity) return severity;
  throw new FullsendError(
    `The setting REVIEW_FINDING_SEVERITY_THRESHOLD is "${text}", which is not a severity.`,
    `Set it to one of ${SEVERITIES.join(', ')} under env.runner in the review harness.`,
  );
}

/** Only an empty string switches protection off. A list copied from elsewhere still protects our own folder. */
function protectedPaths(settings: Settings, always: string[]): string[] {
  if (settings.REVIEW_PROTECTED_PATHS === '') return [];
  const paths = listSetting(settings, 'REVIEW_PROTECTED_PATHS');
  if (paths.length > 0) return [...always, ...paths];
  throw new FullsendError(
    'The setting REVIEW_PROTECTED_PATHS names no path.',
    'List path prefixes under env.runner in the review harness, or set it to "" to protect nothing.',
  );
}
