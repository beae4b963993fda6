import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { Log } from '../../text/log.js';
import { readTrace } from '../read.js';

/** Sends an outcome's trace to the collector that the environment names, if any. It never throws. */
export async function exportTrace(
  folder: string,
  { environment, log }: { environment: Environment; log: Log },
): Promise<void> {
  const setting = (name: string) => environment[`OTEL_${name}`]?.trim().toLowerCase() ?? '';
  const endpoint = setting('EXPORTER_OTLP_TRACES_ENDPOINT') || setting('EXPORTER_OTLP_ENDPOINT');
  const isChosen = (setting('TRACES_EXPORTER') || 'otlp').includes('otlp');
  if (!endpoint || !isChosen || setting('SDK_DISABLED') === 'true') return;
  try {
    // The SDK would fall back to a port of this machine.
    if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint))
      throw new FullsendError('The endpoint is not a URL.', 'Begin it with https:// or http://.');
    const [saved, { sendTrace }] = await Promise.all([readTrace(folder), import('./send.js')]);
    await sendTrace(saved, environment);
  } catch (error) {
    const remedy = error instanceof FullsendError ? '' : '. Check the collector and the OTEL_* variables.';
    log.warn(`The trace was not exported to OpenTelemetry. ${messageOf(error)}${remedy}`);
  }
}
