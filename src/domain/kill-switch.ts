/** For the variable FULLSEND_KILL_SWITCH. A value that is not plainly off stops everything. */
export function isKillSwitchOn(value = ''): boolean {
  return !/^\s*(|0|false|no|off)\s*$/i.test(value);
}
