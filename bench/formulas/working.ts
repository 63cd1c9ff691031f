type Template = (a: number, b: number, c: number) => string[];

/** Each gives the lines of a correct piece of working, for any three numbers with a > b. */
const TEMPLATES: readonly Template[] = [
  (a, b) => [`${a}p + ${b}(1 - p)`, `${a}p + ${b} - ${b}p`, `${a - b}p + ${b}`],
  (a, b) => [`(x + ${a})(x - ${b})`, `x^2 + ${a - b}x - ${a * b}`],
  (a, b) => [`(${a}x + ${b}y)^2`, `${a * a}x^2 + ${2 * a * b}xy + ${b * b}y^2`],
  (a, b, c) => [`(${a} - q_1 - ${c}q_2) q_1 - ${b}q_1`, `${a - b}q_1 - q_1^2 - ${c}q_1 q_2`],
  (a, b) => [
    `${a} + \\frac{${b}\\delta}{1 - \\delta}`,
    `\\frac{${a} - ${a - b}\\delta}{1 - \\delta}`,
  ],
  (a, b, c) => [`${a}pq + ${b}p(1 - q) + ${c}(1 - p)`, `${a - b}pq + ${b}p + ${c} - ${c}p`],
  (a, b) => [`\\frac{1}{x + ${b}} - \\frac{1}{x + ${a}}`, `\\frac{${a - b}}{(x + ${a})(x + ${b})}`],
  (a, b, c) => [
    `\\frac{${a}}{${a + b}} \\cdot ${c} + \\frac{${b}}{${a + b}}`,
    `\\frac{${a * c + b}}{${a + b}}`,
  ],
  (a, b, c) => [`0.${b} \\times ${a} + 0.${10 - b} \\times ${c}`, `${(b * a + (10 - b) * c) / 10}`],
  (a, b, c) => [
    `${a}^2 - ${b} \\cdot (${c} + 1)`,
    `${a * a} - ${b * (c + 1)}`,
    `${a * a - b * (c + 1)}`,
  ],
];

/** Books hold few lines of plain algebra, so these are made as well. */
export function generatedWorking(): string[] {
  return TEMPLATES.flatMap((template) =>
    Array.from({ length: 12 }, (_, n) => {
      const b = 2 + (n % 7);
      const lines = template(b + 2 + (n % 5), b, 2 + ((n * 5) % 9));
      return `\\begin{aligned} u &= ${lines.join(' \\\\ &= ')} \\end{aligned}`;
    }),
  );
}
