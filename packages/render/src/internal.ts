export type { Inline } from './document.ts';
export { viewBlocks } from './draw-views.ts';
export { liveSceneOf as sceneOf, type LiveScene as Scene } from './live-scene.ts';
export { widthOf } from './text/width.ts';
export { plainLabel } from './words/label-math.ts';
export { plain } from './words/plain.ts';
export { Wording } from './words/wording.ts';

// Going: their callers are moving to the names above.
export { viewsThatFit } from '@payoffwiki/claims';
export { answerToTex, wordAnswer } from './answer.ts';
export type { Block } from './document.ts';
export { colourOf, h } from './html/element.ts';
export { inlineToHast } from './html/inline.ts';
export { wordClaim } from './parts/ask.ts';
export { wordReason } from './parts/reason.ts';
export { padded } from './text/width.ts';
