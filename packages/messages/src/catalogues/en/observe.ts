export const observe = {} as const;
