// Signs that the numbers beside a corner with a word in it are labels. A sign never decides: it only
// makes the reader ask. A false sign costs the author one line, and a missed one gives a wrong game.

import { withoutMarks } from '../numbers/plain.ts';
import { readLabel } from '../text/label.ts';

/** No move is called this. */
const HEADS_MOVES =
  /^(?:(?:move|action|choice|label|player|jugada|estrategia)s?|strateg(?:y|ies)|策略|行动)$/i;

export const PAYOFF_WORD: RegExp =
  /payoff|utilit|utilidad|pago|ganancia|收益|支付|效用|^[uπ]_?\w?$/i;

const QUANTITY =
  /^(?:(?:price|year|output|amount|level|number|finger|precio|año)s?|quantity|cantidad|价格|产量|数量|年份)(?: ?\(.*)?$/i;

/** Names that go together as one player's moves. */
const FAMILIES = [
  /^[A-Z]\d*$/,
  /^[a-z]\d*$/,
  /^[α-ω]$/,
  /^[IVX]+$/i,
  /^[甲乙丙丁]$/,
  /^(?:first|second|third|one|two|three|primer[oa]|segund[oa]|tercer[oa]|uno|dos|tres)$/i,
  /^(?:left|right|up|down|top|bottom|middle|cent(?:er|re)|stay|straight|izquierda|derecha|arriba|abajo|centro|[左右上下中])$/i,
  /^(?:none|zero|low|mid|middle|medium|high|small|large|alt[oa]|medi[oa]|baj[oa]|[高中低大小]价?)$/i,
  /^(?:rock|paper|scissors|lizard|spock|well|piedra|papel|tijeras?|石头|剪刀|布)$/i,
  /^(?:heads?|tails?|cara|cruz|[正反]面)$/i,
  /^(?:buy|sell|hold|wait|comprar|vender|[买卖]入?出?)$/i,
  /^(?:yes|no|maybe|accept|reject|abstain|sí|aceptar|rechazar|接受|拒绝)$/i,
  /^(?:cooperate|defect|cooperar|traicionar|合作|背叛)$/i,
];

export function headsMoves(corner: string): boolean {
  return HEADS_MOVES.test(corner);
}

/** 1, 2, 3 or 0, 5, 10 read like labels, unless that would leave a game of two cells. */
export function counts(cells: readonly string[], across: number): boolean {
  const numbers = numbersIn(cells);
  const [first = NaN, second = NaN] = numbers;
  const step = second - first;
  if (!numbers.every((number, index) => number === first + index * step)) return false;
  if (numbers.length === 2) return first === 1 && step === 1 && across > 2;
  return step > 0 && (first === 0 || first === step || step === 1);
}

export function rises(cells: readonly string[]): boolean {
  return runs(numbersIn(cells), 1);
}

/** Whether the corner seems to name what the numbers measure, and not a move like the `others`. */
export function measures(
  corner: string,
  cells: readonly string[],
  others: readonly string[],
): boolean {
  const numbers = numbersIn(cells);
  const rising = runs(numbers, 1);
  if (!rising && !runs(numbers, -1)) return false;
  if (QUANTITY.test(corner)) return true;
  const labels = others.map(readLabel);
  if (labels.length < 2 || labels.some((label) => areAkin([corner, label]))) return false;
  // Two payoffs are always in some order, so they take an odd corner as well.
  return areAkin(labels) || (rising && numbers.length > 2 && numbers[0]! >= 0);
}

function areAkin(labels: readonly string[]): boolean {
  const stems = new Set(labels.map(stemOf));
  return stems.size === 1 || FAMILIES.some((family) => labels.every((label) => family.test(label)));
}

/** What "Plan A" shares with "Plan B", or `$s_1$` with `$s_2$`. */
function stemOf(label: string): string {
  return label.replace(/\d+|(?<= )\S+$|(?<=\p{Script=Han})[A-Z一二三四五甲乙丙丁]$/gu, '#');
}

function runs(numbers: readonly number[], direction: 1 | -1): boolean {
  const follows = (number: number, index: number) => direction * (number - numbers[index]!) > 0;
  return numbers.length > 1 && numbers.slice(1).every(follows);
}

function numbersIn(cells: readonly string[]): number[] {
  return cells.map((cell) => Number(withoutMarks(cell.slice(0, 100)).replace(/ ?%$/, '')));
}
