export const wiki = {} as const;
