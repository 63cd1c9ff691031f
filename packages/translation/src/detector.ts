// An entry of its own, so that a bundle of the checker holds no language model.
export { Detector } from './languages/detector.ts';
