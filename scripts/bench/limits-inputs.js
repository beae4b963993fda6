// Each input: how to make one of a size, one past its limit, and how the product reads it.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { zipSync } from 'fflate';
import { commentText, numbers, sourceFiles } from './large-inputs.js';
import { writeFiles } from '../../test/config/upstream.js';

const source = (path) => import(`../../src/${path}.js`);
const GIT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' };
const quiet = { info() {}, warn() {} };
const jsonLines = (count, of) =>
  numbers(count)
    .map((at) => `${JSON.stringify(of(at))}\n`)
    .join('');

/** An input that is one file. The one past its limit has 4 GiB, which take no room on disk. */
function file(name, textOf) {
  return {
    make: (folder, size) => writeFiles(folder, { [name]: textOf(size) }),
    makeTooLarge(folder) {
      writeFiles(folder, { [name]: textOf(1) });
      truncateSync(join(folder, name), 2 ** 32);
    },
  };
}

/** Two commits, and a bundle of the second. */
function commits(folder, before, after) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: folder,
      env: GIT,
    });
  git('init', '--quiet');
  git('config', 'core.compression', '1');
  for (const files of [before, after]) {
    writeFiles(folder, files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message=Change');
  }
  git('-c', 'pack.window=0', 'bundle', 'create', '--quiet', 'bundle', 'HEAD^..HEAD');
}

const change = {
  make: (folder, files) => commits(folder, sourceFiles(files), sourceFiles(files, 1)),
  makeTooLarge: (folder) =>
    commits(
      folder,
      {},
      Object.fromEntries(numbers(30).map((n) => [n, `${n} ${'data '.repeat(200)}\n`.repeat(5000)])),
    ),
};

async function serve(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function serveFile(folder, type) {
  return serve((_, response) =>
    createReadStream(join(folder, 'body')).pipe(response.setHeader('content-type', type)),
  );
}

/** `open` loads the reader, and returns what is timed. That throws, or returns a refusal's words, when it refuses. */
export const INPUTS = {
  'an event payload': {
    ...{ usual: 200, refusal: /larger than 25 MiB/ },
    ...file('event.json', (size) => JSON.stringify({ commits: numbers(size).map(commentText) })),
    async open(folder) {
      process.env.GITHUB_EVENT_PATH = join(folder, 'event.json');
      return (await source('action/event')).readPayload;
    },
  },
  "an API's answer": {
    ...{ usual: 1000, refusal: /larger than 64 MiB/ },
    ...file('body', (size) => JSON.stringify(numbers(size).map(commentText))),
    async open(folder) {
      const send = (await source('forge/github/transport')).openTransport(
        await serveFile(folder, 'application/json'),
      );
      return () => send('GET /user', {});
    },
  },
  'a thread': {
    ...{ usual: 400, refusal: /at most 5000 comments/ },
    make: (folder, size) => writeFiles(folder, { size: String(size) }),
    makeTooLarge: (folder) => writeFiles(folder, { size: 'Infinity' }),
    async open(folder) {
      const [{ wholeList }, { commentSections }] = [
        await source('forge/github/graphql/paging'),
        await source('agents/staging'),
      ];
      const size = Number(readFileSync(join(folder, 'size'), 'utf8'));
      const page = (at) => ({
        nodes: numbers(100).map((n) => ({ author: { login: 'a' }, body: commentText(at + n) })),
        pageInfo: { hasNextPage: at + 100 < size, endCursor: at + 100 },
      });
      const client = { repo: 'a/b', graphql: async (_, { after }) => ({ holder: { list: page(after) } }) };
      return async () => commentSections(await wholeList(client, page(0), {}, {}));
    },
  },
  'a diff': {
    ...{ usual: 100, refusal: /larger than 128 MiB/, ...change },
    async open(folder) {
      const [{ fileDiffs }, { Git }] = [await source('git/diff'), await source('git/git')];
      return () => fileDiffs(new Git(folder, GIT), 'HEAD^', 'HEAD');
    },
  },
  'a bundle': {
    ...{ usual: 100, refusal: /limit of 50 MiB/, ...change },
    async open(folder) {
      const [{ checkBundle }, { Git }] = [await source('git/push-checks'), await source('git/git')];
      const clone = await (await source('git/clone')).Clone.create(new Git(join(folder, '.git'), GIT));
      const footing = { head: await clone.git.text(['rev-parse', 'HEAD^']), bases: [] };
      return () => checkBundle(clone, readFileSync(join(folder, 'bundle')), footing, { protected_files: [] });
    },
  },
  'a config': {
    ...{ usual: 200, refusal: /larger than 10 MiB/ },
    ...file(
      'config.yaml',
      (size) =>
        `agents:\n${numbers(size)
          .map((n) => `- {name: a${n}, model: sonnet}\n`)
          .join('')}`,
    ),
    async open(folder) {
      const [{ directoryReader }, { parseYaml }] = [
        await source('config/files'),
        await source('config/yaml'),
      ];
      return async () => parseYaml(await directoryReader(folder)('config.yaml'), 'config.yaml');
    },
  },
  'CEL over a thread': {
    ...{ usual: 500, refusal: /more than 1000000 steps/ },
    make: (folder, size) =>
      writeFiles(folder, { 'cel.json': JSON.stringify([size, 'l.filter(a, a > 1).all(a, a > 0)']) }),
    makeTooLarge: (folder) =>
      writeFiles(folder, { 'cel.json': JSON.stringify([5000, 'l.all(a, l.all(b, b >= 0))']) }),
    async open(folder) {
      const [size, expression] = JSON.parse(readFileSync(join(folder, 'cel.json')));
      const { compileCondition } = await source('cel/condition');
      return () => compileCondition(expression)({ l: numbers(size) }).message;
    },
  },
  "a model's answer": {
    ...{ usual: 5000, refusal: /larger than 128 MiB/ },
    ...file('body', (size) =>
      numbers(size)
        .map((n) => `data: ${JSON.stringify({ delta: { text: `word ${n}` } })}\n\n`)
        .join(''),
    ),
    async open(folder) {
      const { anthropicAt } = await import('../../test/inference/access.js');
      const { serveModel } = await source('sandbox/proxy/model');
      const access = await anthropicAt(await serveFile(folder, 'text/event-stream'), 'dummy-key');
      let served;
      const proxy = await serve((request, response) => {
        const exchange = { request, response, signal: new AbortController().signal };
        served = serveModel(exchange, '/v1/messages', { access }).catch((error) => error.message);
      });
      const asked = {
        method: 'POST',
        body: JSON.stringify({ model: 'claude-haiku-4-5', max_tokens: 10, messages: [] }),
      };
      return async () => {
        await (await fetch(proxy, asked)).body.pipeTo(new WritableStream()).catch(() => undefined);
        return served;
      };
    },
  },
  'a transcript': {
    ...{ usual: 2000, refusal: /truncated/ },
    make: (folder, size) => writeFiles(folder, { lines: jsonLines(size, (n) => ({ text: commentText(n) })) }),
    makeTooLarge: (folder) =>
      writeFiles(folder, { lines: jsonLines(100, (n) => ({ text: commentText(n) })) }),
    async open(folder) {
      const [{ Transcript }, { readLines }] = [
        await source('run/transcript'),
        await source('sandbox/output'),
      ];
      const { redact } = await source('text/secrets');
      const [lines, times] = [readFileSync(join(folder, 'lines')), folder.endsWith('past') ? 5000 : 1];
      return async () => {
        const transcript = new Transcript();
        await readLines(Readable.from(Array(times).fill(lines)), (line) => transcript.add(line));
        return /truncated"}$/.exec(await redact(transcript.lines.join('\n')))?.[0];
      };
    },
  },
  'a result': {
    ...{ usual: 500, refusal: /4194304 or fewer/ },
    ...file('result.json', (size) =>
      JSON.stringify(numbers(size).map((n) => ({ line: n, text: commentText(n) }))),
    ),
    async open(folder) {
      const [{ readResult }, { redactJson }] = [await source('run/result'), await source('text/secrets')];
      const { GUEST } = await source('domain/guest-paths');
      return async () => {
        const { result, problems } = await readResult(folder, `${GUEST.root}/result.json`);
        return problems[0] ?? redactJson(result);
      };
    },
  },
  "a script's log": {
    ...{ usual: 1000, refusal: /^kept 50,?\d{6}$/ },
    make: (folder, size) => writeFiles(folder, { script: `seq ${size}` }),
    makeTooLarge: (folder) => writeFiles(folder, { script: `yes "$(seq -s ' ' 10000)" | head -n 6000` }),
    async open(cwd) {
      const { execute } = await source('run/scripts/execute');
      const site = { signal: new AbortController().signal, secrets: [], log: quiet };
      return async () => {
        const { output } = await execute(['sh', 'script'], { name: 'It', cwd, env: GIT, seconds: 60 }, site);
        return output.length > 1e6 ? `kept ${output.length}` : undefined;
      };
    },
  },
  'a test report': {
    ...{ usual: 10_000, refusal: /larger than 400 MiB/ },
    ...file(
      'junit.xml',
      (size) =>
        `<testsuite>${numbers(size)
          .map((n) => `<testcase name="case ${n}"/>`)
          .join('\n')}</testsuite>`,
    ),
    async open(folder) {
      const { readReports } = await source('spec/checks/junit');
      return async () => (await readReports(folder, ['junit.xml'])).problems[0]?.message;
    },
  },
  "an outcome's artifact": {
    ...{ usual: 2000, refusal: /larger than 300 MiB/ },
    make: (folder, size) =>
      writeFileSync(
        join(folder, 'zip'),
        zipSync({ 'result.json': Buffer.from(jsonLines(size, commentText)) }),
      ),
    makeTooLarge: file('zip', () => '').makeTooLarge,
    async open(folder) {
      const { unpackOutcome } = await source('action/unpack');
      return () => unpackOutcome(join(folder, 'zip'), folder);
    },
  },
};
