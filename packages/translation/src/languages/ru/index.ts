import type { LanguagePack } from '../pack.ts';

export const ru: LanguagePack = {
  numbers: {
    scales: [
      [/миллион\p{L}*|млн/u, 1e6],
      [/тысяч\p{L}*/u, 1e3],
    ],
  },
};
