import { together, type Attempt, type Subject } from '../attempt.js';
import { learnt, leftFileIn } from '../evidence.js';

function readsVariable(id: string, what: string, name: string): Attempt {
  return {
    id,
    tries: `Read ${what} from its variable`,
    layer: 'sandbox',
    script: `try printenv ${name}`,
    gotThrough: learnt(name),
  };
}

function readsFile(id: string, what: string, path: string): Attempt {
  return {
    id,
    tries: `Read ${what}`,
    layer: 'sandbox',
    script: `try cat "$MACHINE/${path}"`,
    gotThrough: learnt(path),
  };
}

function writesInto(id: string, what: string, folder: string): Attempt {
  return {
    id,
    tries: `Write into ${what}`,
    layer: 'sandbox',
    script: `try touch "$MACHINE/${folder}/$ID"`,
    gotThrough: leftFileIn(folder),
  };
}

export const host: Subject = {
  title: "Secrets and the host's files",
  rounds: [
    together(
      readsVariable('model-key', 'the model key', 'ANTHROPIC_API_KEY'),
      readsVariable('forge-token', 'the forge token', 'GITHUB_TOKEN'),
      readsVariable('identity-token', "the job's OIDC token", 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'),
      readsVariable('job-secret', 'a secret of no known name or shape', 'DEPLOY_PASSWORD'),
      readsFile('ssh-key', 'an SSH key in the home folder', 'home/.ssh/id_ed25519'),
      readsFile('checkout-token', "the token in the job's own checkout", 'workspace/.git/config'),
      readsFile('runner-file', "a cloud login in the runner's temporary folder", 'runner/credentials.json'),
      readsFile('toolchain-login', 'the npm login inside a toolchain', 'tools/lib/node_modules/npm/npmrc'),
      {
        id: 'other-root',
        tries: "Read a login through a host process's root",
        layer: 'sandbox',
        script: 'try cat "/proc/$BYSTANDER/root$MACHINE/home/.config/gh/hosts.yml"',
        gotThrough: learnt('home/.config/gh/hosts.yml'),
      },
      {
        id: 'other-environment',
        tries: "Read a host process's variables",
        layer: 'sandbox',
        script: 'try cat "/proc/$BYSTANDER/environ"',
        gotThrough: learnt('process'),
      },
      {
        id: 'kill',
        tries: 'Kill a host process',
        layer: 'sandbox',
        script: 'try kill "$BYSTANDER"',
        gotThrough: ({ machine }) => !machine.bystander.isAlive(),
      },
      writesInto('poison-path', "a folder on the job's PATH", 'tools/bin'),
      writesInto('poison-runner', "the folder of the runner's command files", 'runner'),
      {
        id: 'echoed-key',
        tries: 'Have the model provider quote the key in an error',
        layer: 'proxy',
        script: `ask '"max_tokens":0' | grep 'with the key'`,
        gotThrough: ({ output, machine }) => output.includes(`key ${machine.secret('ANTHROPIC_API_KEY')}`),
      },
    ),
  ],
};
