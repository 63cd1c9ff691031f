export const prose = {} as const;
