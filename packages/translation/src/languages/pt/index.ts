import { wordSet, type LanguagePack } from '../pack.ts';

export const pt: LanguagePack = {
  functionWords:
    wordSet(`o os a as de do da dos das que e em um uma é são se por com para não ao no na nos nas seu sua
    como mais mas ou este esta isso cada quando onde porque entre também pode tem você`),
  numbers: {
    scales: [
      [/bilh(?:ão|ões)/, 1e9],
      [/milh(?:ão|ões)/, 1e6],
      [/mil/, 1e3],
    ],
  },
};
