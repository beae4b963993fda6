import { playDemo } from '../demo/demo.js';
import { progressLine } from '../pipeline/progress-lines.js';
import { onThisMachine } from './host.js';
import { print } from './terminal.js';

export function demo(): Promise<void> {
  return onThisMachine((host) =>
    playDemo(host, {
      heading: (text) => print(`\n${text}`, 'bold'),
      say: (text) => print(text),
      onEvent(event) {
        const line = progressLine(event);
        if (line) print(`  ${line}`, 'dim');
      },
    }),
  );
}
