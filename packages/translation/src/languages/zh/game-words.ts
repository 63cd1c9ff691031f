import type { GameWords } from '../pack.ts';

export const gameWords: GameWords = {
  valueIs: /(?<![大小均数对])值(?:约?[为是]|等于|[=：≈])/,
  valueStem: /值/,
  genericPlayer: /玩家|参与[人者]|局中人/,
  gameTalk: /玩家|参与[人者]|局中人|策略|均衡|收益/,
  namesValue: /值|平均|期望/,
  namesMaximin: /保证|至多|至少/,
  namesMinimax: /极小/,
  namesAnswer: /答案|解答|提示/,
};
