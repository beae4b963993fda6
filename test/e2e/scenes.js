import { afterEach } from '@jest/globals';
import { openScene } from './scene.js';

/** `openScene`, with every scene closed after its test. */
export function scenes() {
  const open = [];
  afterEach(() => Promise.all(open.splice(0).map((scene) => scene.close())));
  return async (options) => {
    const scene = await openScene(options);
    open.push(scene);
    return scene;
  };
}
