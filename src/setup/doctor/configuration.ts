import { isError } from '../../config/diagnostic.js';
import { isKillSwitchOn } from '../../domain/kill-switch.js';
import { validateFolder } from '../../validate/folder.js';
import { reportOf } from '../../validate/report.js';
import { ok, orOk, problem, warning, type Examination, type Verdict } from './check.js';

export async function configuration({ draft: { sources }, installRoot }: Examination): Promise<Verdict[]> {
  const { findings } = await reportOf(await validateFolder({ sources, installRoot }));
  return orOk(
    findings.map((found) =>
      (isError(found) ? problem : warning)(`${found.file}:${found.line}: ${found.problem}`, found.remedy),
    ),
    `${sources.label} has no mistakes.`,
  );
}

export async function killSwitch({ config, variables }: Examination): Promise<Verdict[]> {
  if (config.kill_switch)
    return [problem('`kill_switch` is on, so no agent runs.', 'Switch it off in config.yaml.')];
  if (!isKillSwitchOn((await variables()).get('FULLSEND_KILL_SWITCH'))) return [ok('It is off.')];
  return [
    problem(
      'The variable FULLSEND_KILL_SWITCH is on, so no agent runs.',
      'Delete it in the repository or its organization.',
    ),
  ];
}
