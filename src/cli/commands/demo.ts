import { playDemo } from '../../demo/demo.js';
import { progressLine } from '../../pipeline/progress-lines.js';
import { onThisMachine } from '../context/host.js';
import { print } from '../terminal.js';

export async function demo({ spec }: { spec?: boolean }): Promise<void> {
  const play = spec ? (await import('../../demo/spec-demo.js')).playSpecDemo : playDemo;
  await onThisMachine((host) =>
    play(host, {
      heading: (text) => print(`\n${text}`, 'bold'),
      say: (text) => print(text),
      onEvent(event) {
        const line = progressLine(event);
        if (line) print(`  ${line}`, 'dim');
      },
    }),
  );
}
