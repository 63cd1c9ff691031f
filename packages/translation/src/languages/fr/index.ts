import { wordSet, type LanguagePack } from '../pack.ts';

export const fr: LanguagePack = {
  functionWords:
    wordSet(`le la les des de du un une et est sont que qui dans pour pas sur avec ce cette ces il elle
    nous vous on au aux par plus mais ou si se en ne être peut comme chaque leur à`),
  numbers: {
    scales: [
      [/milliards?/, 1e9],
      [/millions?/, 1e6],
      [/mille/, 1e3],
    ],
    patterns: { percentAfter: /pour cent/ },
  },
};
