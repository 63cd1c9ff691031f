/** Words that part two statements. Any other word may be a unit or an operator. */
export const CONNECTIVE: RegExp =
  /^(?:[(,;.，；。（].*|(?:and|or|but|if|for|where|when|while|with|since|because|as|y|o|pero|si|para|donde|cuando|con|porque|pues|ya que)\b.*|且|和|或者?|而|但是?|若|如果|当|其中|因为)$/is;

/** Words that draw a conclusion, as an arrow does. */
export const CONSEQUENCE: RegExp =
  /^[,，]? ?(?:(?:and |y )?(?:so|so that|then|hence|thus|therefore|luego|entonces|por (?:lo )?tanto|así que)|所以|因此|则|即|故)$/i;

/** In or beside a formula, these show that it is false on purpose, or is not ordinary arithmetic. */
export const OTHER_RULES: RegExp = new RegExp(
  [
    String.raw`contradic|absurd|remainder|no solution|inconsistent|is false\b|not true\b|\bmodul(?:o|ar)\b|\bmod \d`,
    String.raw`in binary|\bbase[ -]\d|hexadecimal|octal|integer division|floating.point|overflow`,
    String.raw`\bresto \d|sin solución|no tiene solución|es fals[oa]|módulo \d|en binario|división entera|coma flotante`,
    String.raw`矛盾|荒谬|无解|不成立|余数|(?<!规)模 ?\d|进制|整数除法|浮点|溢出`,
    String.raw`\\mathbb\s*\{?[ZF]\}?\s*[_/]|GF\}?\(|\\(?:bot|neg|lnot|nRightarrow|not\s*\\\w*(?:implies|arrow))\b`,
  ].join('|'),
  'i',
);

/** After a formula, these may scale its last number: "$200 × 5000 = 1$ million". */
export const UNIT: RegExp = new RegExp(
  String.raw`^ ?(?:[%％‰万亿千百吨米秒分]|公[里斤]|小时|[厘毫]|(?:${[
    'per ?cent|percentage|basis|hundred|thousand|[mb]illion|trillion|dozen|cent|(?:kilo|mega|giga|tera|milli|mili)[a-z]+',
    'second|minute|hour|day|week|month|year|byte|bit|ton(?:ne)?|met(?:er|re)|lit(?:er|re)|mile|foot|feet|inch',
    'por ciento|mil|mill[oó]n|bill[oó]n|segundo|minuto|hora|día|semana|mes|año|tonelada|metro|litro',
    '[kmgtcµ](?:i?b|[gmslw]|hz|flop)?|[sh]|min|bn',
  ].join('|')})(?:e?s)?(?!\p{L}))`,
  'iu',
);

/** Before a formula, these take its first number: "half of $10 = 5$". */
export const OPERATOR: RegExp =
  /(?:(?<!\p{L})(?:of|times|twice|plus|minus|(?:divided|multiplied) by|power|de|por|más|menos|entre)|[的乘除加减]以?|[\d%] ?[-+×·÷*/−]) ?$/iu;
