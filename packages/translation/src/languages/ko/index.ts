import type { LanguagePack } from '../pack.ts';

export const ko: LanguagePack = {
  script: { characters: /[\uac00-\ud7a3]/g, worth: 2 },
  numbers: {
    scales: [
      [/억/, 1e8],
      [/만/, 1e4],
    ],
  },
};
