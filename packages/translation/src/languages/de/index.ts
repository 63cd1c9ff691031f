import { wordSet, type LanguagePack } from '../pack.ts';

export const de: LanguagePack = {
  functionWords:
    wordSet(`der die das und ist sind nicht ein eine einen zu den dem des von mit für auf im in sich es wir
    sie auch als wenn oder aber wird werden kann dass bei nach wie jeder`),
  numbers: {
    scales: [
      [/milliarden?/, 1e9],
      [/million(?:en)?/, 1e6],
      [/tausend/, 1e3],
    ],
  },
};
