import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { View } from './view.js';

/** One file that loads nothing and runs only its own script. A live one may listen to its own server. */
export async function renderPage(
  view: View,
  { installRoot, live = false }: { installRoot: string; live?: boolean },
): Promise<string> {
  // Browsers hash what they have parsed, which has LF endings.
  const read = async (name: string) =>
    (await readFile(join(installRoot, 'builtin', 'trace', name), 'utf8')).replaceAll('\r\n', '\n');
  const [html, css, script] = await Promise.all([read('page.html'), read('page.css'), read('page.js')]);
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(css)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    ...(live ? ["connect-src 'self'"] : []),
  ];
  const data = JSON.stringify({ view, live }).replaceAll('<', '\\u003c');
  const slots: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    style: `<style>${css}</style>`,
    script: `<script type="application/json" id="data">${data}</script><script type="module">${script}</script>`,
  };
  return html.replace(/<!-- (\w+) -->/g, (comment, name: string) => slots[name] ?? comment);
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
