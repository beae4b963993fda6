import { asObject } from '../../domain/json.js';
import { configGate } from '../../route/gates.js';
import { isMain, lacking, nameOf, type Caller } from '../callers.js';
import { modelCaller } from '../templates.js';
import { ok, problem, unknown, type Examination, type Verdict } from './check.js';
import { identityOf } from './identity.js';

export async function permissions(examination: Examination): Promise<Verdict[]> {
  return Promise.all(
    examination.callers.map(async (caller) => {
      const { value } = caller.grant;
      const missing = lacking(value, await needs(caller, examination)).map(
        ([scope, level]) => `\`${scope}: ${String(level)}\``,
      );
      const remedy = `Add ${missing.join(', ')} to its \`permissions\`.`;
      if (missing.length === 0) return ok(`${nameOf(caller)} has what it needs.`);
      if (value === undefined && !caller.reusable)
        return unknown(
          `${nameOf(caller)} has no \`permissions\`, so the repository's default holds.`,
          remedy,
        );
      return problem(`${nameOf(caller)} lacks ${missing.join(', ')}.`, remedy);
    }),
  );
}

/** GitHub starts no job of a reusable workflow unless the caller grants all that any of them asks for. */
async function needs(caller: Caller, examination: Examination): Promise<Record<string, unknown>> {
  const { config, installRoot } = examination;
  const all = asObject((await modelCaller(installRoot, caller.reusable !== undefined)).grant.value);
  if (caller.reusable) return all;
  const level = (await identityOf(caller, examination)) === 'token' ? 'write' : 'read';
  if (!isMain(caller)) return { contents: 'read', issues: level, 'pull-requests': 'read' };
  const pushes = ['code', 'fix'].some((agent) => !configGate(agent, { ...config, kill_switch: false }));
  return { ...all, contents: pushes ? level : 'read', issues: level, 'pull-requests': level };
}
