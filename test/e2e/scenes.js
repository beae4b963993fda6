import { afterEach } from '@jest/globals';
import { openScene } from './scene.js';

/** The two other identities, as a scene's `action`. */
export function app(github) {
  const { appId, privateKey } = github.addApp();
  return { inputs: { 'app-id': appId, 'private-key': privateKey } };
}

export function mint(github) {
  return { inputs: { 'mint-url': github.addMint() }, permissions: { 'id-token': 'write' } };
}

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
