import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { RUNTIMES } from '../../src/runtime/runtimes.js';
import { rosterOf } from './fixture.js';

const ANTHROPIC = { ANTHROPIC_API_KEY: 'k' };
const OPENAI = { OPENAI_API_KEY: 'k' };
const GOOGLE = { GEMINI_API_KEY: 'k' };
const OPENROUTER = { OPENROUTER_API_KEY: 'k' };
const GATEWAY = { inference: { gateway: { url: 'http://127.0.0.1:1' } } };
const ALL = { ...ANTHROPIC, ...OPENAI, ...GOOGLE, ...OPENROUTER };
const personas = [{ name: 'clerk', model: 'haiku' }, { name: 'porter' }];

test.each([
  [{}, ANTHROPIC, 'claude anthropic/claude-opus-5-6'],
  [{}, OPENAI, 'codex openai/gpt-6.2-sol'],
  [{}, GOOGLE, 'pi google/gemini-4-argon'],
  [{}, OPENROUTER, 'claude openrouter/anthropic/claude-opus-5.6'],
  [{}, ALL, 'claude anthropic/claude-opus-5-6'],
  [{}, ALL, 'pi google/gemini-4-argon', { inference: { provider: 'google' } }],
  [{}, ALL, 'codex openai/gpt-6-luna', { aliases: { opus: 'openai/gpt-6-luna' } }],
  [{ runtime: 'codex' }, { ...ANTHROPIC, ...OPENAI }, 'codex openai/gpt-6.2-sol'],
  [{ runtime: 'OpenCode', model: 'Sonnet' }, ALL, 'opencode anthropic/claude-sonnet-5-6'],
  [{ model: 'gpt-5.5' }, ALL, 'codex openai/gpt-5.5'],
  [{ model: 'openrouter/openai/gpt-5.5' }, ALL, 'pi openrouter/openai/gpt-5.5'],
  [{ model: 'moonshotai/kimi-k3' }, OPENROUTER, 'pi openrouter/moonshotai/kimi-k3'],
  [{ model: 'gateway/qwen3:8b' }, {}, 'pi gateway/qwen3:8b', GATEWAY],
])('%j with %j is %s', (settings, environment, expected, more = {}) => {
  const { roster, problems } = rosterOf(settings, environment, more);
  expect(problems).toEqual([]);
  expect(`${roster.runtime.name} ${roster.endpoint.provider}/${roster.model}`).toBe(expected);
});

test.each([
  [{}, {}, /no model key.*ANTHROPIC_API_KEY.*OPENAI_API_KEY.*GEMINI_API_KEY/],
  [{ model: 'opus' }, OPENAI, /"opus" \(test\) needs ANTHROPIC_API_KEY.*choose a model of openai/],
  [{ model: 'gpt-5.5' }, ANTHROPIC, /needs OPENAI_API_KEY:/],
  [{ model: 'sonet' }, ANTHROPIC, /"sonet" \(test\) is unknown. Did you mean sonnet\?.*claude-opus-5-6/],
  [{ model: 'antropic/claude-opus-5-6' }, ANTHROPIC, /is unknown.*anthropic, openai/],
  [{ model: 'openai/opus' }, ALL, /is unknown.*openai has .*gpt-5.5/],
  [{ model: 'openrouter/' }, ALL, /is unknown/],
  [{ model: 'constructor' }, ANTHROPIC, /is unknown/],
  [
    { runtime: 'claude', model: 'gpt-5.5' },
    OPENAI,
    /Claude Code cannot use openai\/gpt-5.5.*codex, pi or opencode/,
  ],
  [{ runtime: 'claude' }, GOOGLE, /cannot use google.*pi or opencode, or set ANTHROPIC_API_KEY/],
  [{ runtime: 'pi' }, { CLAUDE_CODE_OAUTH_TOKEN: 'k' }, /pi cannot use CLAUDE_CODE_OAUTH_TOKEN/],
  [{ runtime: 'clod' }, ALL, /"clod" \(test\).*claude, codex, pi, opencode or dummy/],
  [{}, ALL, /"vertx", which is unknown.*vertex or bedrock/, { inference: { provider: 'vertx' } }],
  [{ effort: 'off' }, ALL, /Claude Code has no effort "off".*`runtime` to pi/],
  [{ tools: [] }, ALL, /no way to write its result/],
  [{ tools: ['Read', 'Write'] }, OPENAI, /Codex works through its shell/],
  [{}, ALL, /`subagents.clerk` is "gpt-5.5"/, { subagents: { personas, models: { clerk: 'gpt-5.5' } } }],
])('%j with %j is refused', (settings, environment, message, more = {}) => {
  const { roster, problems } = rosterOf(settings, environment, more);
  expect([roster, problems]).toEqual([undefined, [expect.stringMatching(message)]]);
});

test('every problem is reported at once', () => {
  const { problems } = rosterOf({ runtime: 'clod', model: 'sonet', effort: 'hard', tools: [] }, ANTHROPIC);
  expect(problems).toHaveLength(4);
});

test.each([
  [{ model: 'gpt-4o', effort: 'high' }, {}, 'has no effect on gpt-4o'],
  [{ tools: ['Bash(gh,jq)', 'Skill', 'Raed'] }, {}, 'names Raed,'],
  [{ runtime: 'pi', tools: ['bash'] }, { plugins: [{ name: 'ast', format: 'pi' }] }, 'hides any tool of ast'],
  [{ runtime: 'codex' }, { plugins: [{ name: 'lsp', format: 'claude' }] }, 'does not load the plugin lsp'],
  [{ runtime: 'pi' }, { subagents: { personas, models: {} } }, 'in one pass'],
  [{}, { subagents: { personas, models: { clark: 'haiku' } } }, 'Did you mean clerk?'],
])('%j with %j runs with a warning', (settings, wishes, message) => {
  expect(rosterOf(settings, ALL, wishes)).toMatchObject({
    problems: [],
    warnings: [expect.stringContaining(message)],
  });
});

test.each([
  ['opus', {}, ['claude-haiku-5-5', 'claude-opus-5-6']],
  ['opus', { default: 'sonnet', porter: 'haiku' }, ['claude-sonnet-5-6', 'claude-haiku-5-5']],
  ['openrouter/moonshotai/kimi-k3', {}, ['moonshotai/kimi-k3', 'moonshotai/kimi-k3']],
])('under %s with %j the sub-agents run on %j', (model, models, expected) => {
  const { roster } = rosterOf({ runtime: 'opencode', model }, ALL, { subagents: { personas, models } });
  expect(roster.subagents.map((each) => each.model)).toEqual(expected);
});

test('the dummy runtime needs no key and has no model', () => {
  const { roster } = rosterOf({ runtime: 'dummy', model: 'opus' }, {});
  expect([roster.model, roster.lines]).toEqual([undefined, ['runtime: dummy (test)']]);
});

test('the schema takes every runtime wherever one can be named', () => {
  const lists = [];
  JSON.parse(readFileSync(new URL('../../schemas/config.schema.json', import.meta.url)), (key, value) => {
    if (key === 'runtime') lists.push(value.enum);
    return value;
  });
  expect(lists).toEqual(Array(3).fill(expect.arrayContaining(RUNTIMES.map(({ name }) => name))));
});
