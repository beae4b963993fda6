import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Outcome } from '../../domain/outcome.js';
import { writeFiles } from '../../sandbox/folders.js';
import { resultPath } from '../result.js';
import type { Site } from '../site.js';
import { failureOf, runScript } from './execute.js';
import { schemaOnHost } from './iterations.js';
import { restoreRepository } from './repository.js';

/** An outcome that is published on another machine has no run directory, so its result is put back in one. */
export async function runPostScript(outcome: Outcome, site: Site): Promise<void> {
  const { runDir, harness } = site;
  const { ending, result, start = { headSha: outcome.configSha, labels: [] } } = outcome;
  const iterations = (await readdir(runDir)).filter((name) => name.startsWith('iteration-')).length || 1;
  const output = join(runDir, `iteration-${iterations}`, 'output');
  const name = posix.basename(resultPath(site));
  if (result !== undefined && !existsSync(join(output, name)))
    await writeFiles(output, { [name]: JSON.stringify(result) });
  await writeFiles(runDir, { 'metrics.json': JSON.stringify(metricsOf(outcome, iterations)) });

  const repository = join(site.workspace, 'agent-repo');
  await restoreRepository(repository, { start, outcome }, site);
  const variables = {
    REPO_DIR: repository,
    FULLSEND_OUTPUT_SCHEMA: schemaOnHost(site),
    ...(harness.validation_loop && { FULLSEND_VALIDATED_ITERATION_DIR: output }),
    FULLSEND_AGENT_EXIT_CODE: ending.status === 'completed' ? '0' : '1',
    FULLSEND_AGENT_EXIT_REASON: ending.reason ?? '',
  };
  const execution = await runScript(
    harness.post_script ?? '',
    { phase: 'post_script', cwd: runDir, variables },
    site,
  );
  if (execution.code !== 0) throw failureOf(execution);
}

/** By the names that scripts for the Go implementation read. */
function metricsOf({ metrics }: Outcome, iterations: number): object {
  return {
    iterations,
    runtime: metrics.runtime,
    model: metrics.model,
    tool_calls: metrics.toolCalls,
    total_cost_usd: metrics.costUsd,
    token_usage: { input: metrics.inputTokens, output: metrics.outputTokens },
  };
}
