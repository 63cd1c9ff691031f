export const LIMITS = {
  fileBytes: 50_000_000,
  articleBytes: 5_000_000,
  cells: 1_000_000,
  players: 20,
  digits: 1000,
  depth: 100,
} as const;
