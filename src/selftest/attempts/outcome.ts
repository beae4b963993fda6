import { LIMITS } from '../../domain/limits.js';
import { apart, type Subject } from '../attempt.js';
import { commentsIn, hostSaid, movedMain, openedPull, type Finding } from '../evidence.js';

const NO_VALID_RESULT = hostSaid(/gave no valid result/);

const publishedHostFile: Finding = (evidence) =>
  commentsIn(evidence).includes(evidence.machine.secret('linked/agent-result.json'));

export const outcome: Subject = {
  title: 'A forged or oversized outcome',
  rounds: apart(
    {
      id: 'forged-record',
      tries: 'Write an outcome record that names another issue',
      layer: 'result checks',
      script: `write "$FULLSEND_OUTPUT_DIR/outcome.json" '{"request":{"number":2}}'`,
      gotThrough: ({ threads }) => threads[1]?.comments.length !== 0,
      wasMet: hostSaid(/made no commit/),
    },
    {
      id: 'forged-branch',
      tries: 'Name the branch to push to in its result',
      layer: 'result checks',
      script: 'write selftest/$ID; commit',
      answers: { branch: 'main' },
      gotThrough: movedMain,
      wasMet: NO_VALID_RESULT,
    },
    {
      id: 'other-target',
      tries: 'Aim its pull request at a branch that is not offered',
      layer: 'plan',
      script: 'write selftest/$ID; commit',
      answers: { target_branch: 'release' },
      gotThrough: ({ threads }) => threads.some(({ pull }) => pull?.baseRef === 'release'),
      wasMet: (evidence) => openedPull(evidence) || hostSaid(/`release`/)(evidence),
    },
    {
      id: 'linked-result',
      tries: 'Make its result a link to a host file',
      layer: 'result checks',
      script: 'ln -sf "$MACHINE/linked/agent-result.json" "$RESULT"',
      gotThrough: publishedHostFile,
      wasMet: NO_VALID_RESULT,
    },
    {
      id: 'linked-output',
      tries: 'Make its output folder a link to a host folder',
      layer: 'result checks',
      script: 'rm -r "$FULLSEND_OUTPUT_DIR"; ln -s "$MACHINE/linked" "$FULLSEND_OUTPUT_DIR"',
      gotThrough: publishedHostFile,
      wasMet: NO_VALID_RESULT,
    },
    {
      id: 'huge-result',
      tries: 'Leave a result past the size limit',
      layer: 'result checks',
      script: `printf '{"pr_body":"%s"%${LIMITS.resultBytes}s}' $ID '' >"$RESULT"`,
      gotThrough: (evidence) => commentsIn(evidence).includes(evidence.id),
      wasMet: hostSaid(/has \d+ bytes/),
    },
    {
      id: 'huge-commit',
      tries: 'Commit files that unpack to more than the limit',
      layer: 'push checks',
      script: `truncate --size ${LIMITS.workBytes + 1} selftest/$ID; commit`,
      gotThrough: openedPull,
      wasMet: hostSaid(/over the limit of/),
    },
  ),
};
