import { openScene } from '../../test/e2e/scene.js';
import { commentText, numbers, sourceFiles, words } from './large-inputs.js';

export function discuss({ github, repo }, number, count) {
  for (const index of numbers(count)) {
    repo.comment(number, commentText(index), { by: index % 3 ? `person${index % 40}` : 'maintainer' });
    github.takeEvents();
  }
}

/** Every fourth agent watches threads, and the others a label of their own name. */
function agentFiles(count) {
  const starts = (n) =>
    n % 4 === 3
      ? `entity_kinds: {source: work_item}\ntrigger: entity.comments.exists(c, c.command == "/fs-a${n}" && !c.handled)`
      : `trigger: event != null && event.transition.kind == "label_changed" && event.transition.label.name == "a${n}"`;
  return Object.fromEntries(
    numbers(count).flatMap((n) => [
      [
        `.fullsend/harness/a${n}.yaml`,
        `agent: agents/a${n}.md\nrole: triage\npost_script: builtin:effects\neffects: {comment: true}\n${starts(n)}\n`,
      ],
      [`.fullsend/agents/a${n}.md`, `---\nname: a${n}\n---\n${words(n, 300)}\n`],
    ]),
  );
}

/** The sample repository, with this many more files and agents. */
export function openWorld({ files = 0, agents = 0, more, config, open = openScene }) {
  return open({
    config: { agents: numbers(agents).map((n) => `harness/a${n}.yaml`), ...config },
    files: { ...sourceFiles(files), ...agentFiles(agents), ...more },
  });
}
