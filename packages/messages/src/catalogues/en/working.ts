export const working = {
  'expect.notComment':
    'This looks like an expect comment, but Markdown reads it as text, so nothing checks it. Start it with <!-- and end it with -->, with plain hyphens, in one paragraph. In a table, write vs in place of a bar.',
} as const;
