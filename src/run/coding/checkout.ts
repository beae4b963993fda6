import { posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { Refusal } from '../../git/breach.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import { timeLimit } from '../../sandbox/time-limit.js';
import { oneLine } from '../../text/markdown.js';
import { readGuestFile } from '../workspace/guest-file.js';

/** These steps have a limit of their own, since they also run after the agent's time is up. */
const TIME_LIMIT_MS = 120_000;
const BUNDLE = '.git/fullsend.bundle';

/** The files' owner differs inside, and without `checkStat` git would hash them all again for that. */
const PRELUDE = `
git() {
  command git -c core.hooksPath=/dev/null -c core.checkStat=minimal -c core.quotePath=false \\
    -c status.showUntrackedFiles=normal "$@"
}
bundle() {
  [ "$(git rev-list --count "$1" --not $KNOWN)" != 0 ] || return 0
  git update-ref refs/fullsend/work "$1"
  git bundle create --quiet ${BUNDLE} refs/fullsend/work --not $KNOWN
  if [ "$(wc -c <${BUNDLE})" -le ${LIMITS.workBytes} ]; then echo bundled; else echo oversize; fi
}
snapshot() (
  cp -p .git/index .git/fullsend.index
  export GIT_INDEX_FILE=.git/fullsend.index
  # What git cannot add, such as a nested repository with no commit, must not cost the rest.
  git add --all --ignore-errors || [ $? = 1 ]
  git commit-tree -p HEAD -m 'Changes that the agent left uncommitted' "$(git write-tree)"
)`;

/** The work is on the given branch or, if the agent went on elsewhere, at HEAD. Half a rebase is not work. */
const SURVEY = `
tip=$(cat .git/rebase-*/orig-head 2>/dev/null || git rev-parse HEAD)
branch=$(git rev-parse --quiet --verify "refs/heads/$1" || echo "$2")
[ "$branch" = "$2" ] || git merge-base --is-ancestor "$branch" "$tip" || tip=$branch
bundle "$tip"
for mark in rebase-merge rebase-apply MERGE_HEAD CHERRY_PICK_HEAD; do [ ! -e ".git/$mark" ] || echo unfinished; done
status=$(git status --porcelain --ignore-submodules=all)
[ -z "$status" ] || printf '%s\\n' "$status" | sed -n '1,40s/^/status /p'`;

const EXCLUDE_UNTRACKED = `
mkdir -p .git/info
git ls-files --others --exclude-standard --directory | sed 's/[][*?\\\\]/\\\\&/g; s|^|/|' >.git/fullsend.exclude
{ echo; cat .git/fullsend.exclude; } >>.git/info/exclude`;

export interface Survey {
  /** Undefined when there are no new commits. */
  bundle: Buffer | Refusal | undefined;
  /** The first lines of `git status`. */
  uncommitted: string[];
  /** A merge or rebase was begun and not ended. */
  unfinished: boolean;
}

/** The agent's checkout. Git runs there only inside the sandbox, and nothing that it reports is trusted. */
export class GuestCheckout {
  constructor(
    private readonly place: { sandbox: Sandbox; root: string; cwd: string },
    /** The commits that the host has already. */
    private readonly known: string[],
  ) {}

  async survey(branch: string, start: string): Promise<Survey> {
    const lines = await this.script(SURVEY, branch, start);
    return {
      bundle: await this.readBundle(lines),
      uncommitted: lines.flatMap((line) => /^status (.*)/.exec(line)?.[1] ?? []),
      unfinished: lines.includes('unfinished'),
    };
  }

  /** A bundle whose last commit holds the uncommitted changes. */
  async bundleUncommitted(): Promise<Survey['bundle']> {
    return this.readBundle(await this.script('saved=$(snapshot); bundle "$saved"'));
  }

  /** Empty when HEAD is detached. */
  async branch(): Promise<string> {
    return (await this.script('git branch --show-current'))[0] ?? '';
  }

  /** From now on, the untracked files that are here count as ignored. */
  async excludeUntracked(): Promise<void> {
    await this.script(EXCLUDE_UNTRACKED);
  }

  /** Gives `work` a clean `tip`, with ignored files such as dependencies kept, and then puts everything back. */
  async visit(
    tip: string,
    work: (switchTo: (sha: string) => Promise<unknown>) => Promise<void>,
  ): Promise<void> {
    // Always by the tip's ignore rules: an older commit's might let the dependencies be removed.
    const clean = `git checkout --quiet --force --detach ${tip}; git clean --quiet --force -d`;
    const saved = await this.script(
      `git symbolic-ref --quiet HEAD || echo; git rev-parse HEAD; snapshot; ${clean}`,
    );
    try {
      await work((sha) => this.script(`${clean}; git checkout --quiet --force --detach ${sha}`));
    } finally {
      await this.script(
        `${clean}; git checkout --quiet --force --detach "$3"; git reset --quiet "$2"; [ -z "$1" ] || git symbolic-ref HEAD "$1"`,
        ...saved,
      );
    }
  }

  private async readBundle(lines: string[]): Promise<Survey['bundle']> {
    if (lines.includes('oversize')) return new Refusal('size');
    if (!lines.includes('bundled')) return undefined;
    const path = posix.join(this.place.cwd, BUNDLE);
    await this.place.sandbox.collect([path]);
    return readGuestFile(this.place.root, path, LIMITS.workBytes);
  }

  private async script(script: string, ...args: string[]): Promise<string[]> {
    const lines: string[] = [];
    const { code, tail } = await this.place.sandbox.exec({
      argv: ['sh', '-ec', `${PRELUDE}\n${script}`, 'sh', ...args],
      cwd: this.place.cwd,
      env: { KNOWN: this.known.join(' ') },
      signal: timeLimit(TIME_LIMIT_MS),
      onLine: (line) => lines.push(line),
    });
    if (code === 0) return lines;
    throw new FullsendError(
      `Git failed in the agent's checkout: ${code === null ? `it did not end in ${TIME_LIMIT_MS / 1000} seconds.` : oneLine(tail, 400)}`,
      'Check that no setup or verify command damages the .git folder, and run the agent again.',
    );
  }
}
