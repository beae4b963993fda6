// Times requests to the model at ANTHROPIC_BASE_URL, inside a sandbox or outside, and prints milliseconds as JSON.
import { once } from 'node:events';
import { request } from 'node:http';

const ROUNDS = 101;

async function timeToFirstByte(kilobytes, pace = 'at-once') {
  const messages = Array(kilobytes).fill({
    role: 'user',
    content: [{ type: 'text', text: 'word '.repeat(190) }],
  });
  const body = JSON.stringify({ model: 'claude-haiku-4-5', max_tokens: 10, stream: true, messages });
  const started = performance.now();
  const outgoing = request(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: { 'x-app': `probe-${pace}` },
  }).end(body);
  const [reply] = await once(outgoing, 'response');
  if (reply.statusCode !== 200) throw new Error(`The model answered ${reply.statusCode}.`);
  const ended = once(reply, 'end');
  await once(reply, 'data');
  const milliseconds = performance.now() - started;
  await ended;
  return milliseconds;
}

async function medianFor(kilobytes) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timeToFirstByte(kilobytes));
  return times.sort((one, other) => one - other)[(ROUNDS - 1) / 2];
}

const figures = {
  20: await medianFor(20),
  200: await medianFor(200),
  slow: await timeToFirstByte(1, 'slowly'),
};
console.log(JSON.stringify(figures));
