// An entry of its own, so that what only detects a language loads none of the rules.
export { Detector } from './languages/detector.ts';
