import { wordSet, type LanguagePack } from '../pack.ts';

export const it: LanguagePack = {
  functionWords:
    wordSet(`il lo la gli le di del della dei che e è sono in un una per con non si da al nel nella come
    più ma o se questo questa ogni quando dove perché tra anche può ha a`),
  numbers: {
    scales: [
      [/miliard[oi]/, 1e9],
      [/mill?ion[ei]/, 1e6],
      [/mille/, 1e3],
    ],
  },
};
