import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export function openBrowser() {
  const executablePath = execFileSync(
    'sh',
    ['-c', 'command -v chromium || command -v chromium-browser || command -v google-chrome'],
    { encoding: 'utf8' },
  ).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
