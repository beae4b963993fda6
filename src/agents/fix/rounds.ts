import { numberSetting, type Settings } from '../../config/runner-settings.js';
import { isAutomatic, type RunRequest } from '../../domain/request.js';

/** People and automatic runs share one count of rounds, but not one cap. */
export function capFor(request: RunRequest, settings: Settings): { name: string; rounds: number } {
  const [name, usual] = isAutomatic(request) ? ['ITERATION_CAP', 5] : ['ITERATION_CAP_HUMAN', 10];
  return { name, rounds: numberSetting(settings, name) ?? usual };
}
