export { inlineToSpan } from './html/inline.ts';
export { liveSceneOf as sceneOf, type LiveScene as Scene } from './live-scene.ts';
export { widthOf } from './text/width.ts';
export { plain } from './words/plain.ts';
export { Wording } from './words/wording.ts';
