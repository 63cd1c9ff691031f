/** Words that part two statements. Any other word may be a unit or an operator. */
export const CONNECTIVE: RegExp =
  /^(?:[(,;.，；。（].*|(?:and|or|but|if|for|where|when|while|with|since|because|as|y|o|pero|si|para|donde|cuando|con|porque|pues|ya que)\b.*|且|和|或者?|而|但是?|若|如果|当|其中|因为)$/is;

/** Words that draw a conclusion, as an arrow does. */
export const CONSEQUENCE: RegExp =
  /^[,，]? ?(?:(?:and |y )?(?:so|so that|then|hence|thus|therefore|giving|which gives|luego|entonces|por (?:lo )?tanto|así que|de donde)|所以|因此|从而|于是|[解可]?得|则|即|故)$/i;

/** In or beside a formula, these show that it is false on purpose, or is not ordinary arithmetic. */
export const OTHER_RULES: RegExp = new RegExp(
  [
    String.raw`contradic|absurd|remainder|no solution|inconsistent|is false\b|not true\b|\bmodul(?:o|ar)\b|\bmod \d`,
    String.raw`common (?:mistake|error)|true or false|error (?:común|frecuente|típico)|verdadero o falso|常见的?错误|判断对错`,
    String.raw`in binary|\bbase[ -]\d|hexadecimal|octal|integer division|floating.point|overflow`,
    String.raw`\bresto \d|sin solución|no tiene solución|es fals[oa]|módulo \d|en binario|división entera|coma flotante`,
    String.raw`矛盾|荒谬|无解|不成立|余数|(?<!规)模 ?\d|进制|整数除法|浮点|溢出`,
    String.raw`\\mathbb\s*\{?[ZF]\}?\s*[_/]|GF\}?\(|\\(?:bot|neg|lnot|nRightarrow|not\s*\\\w*(?:implies|arrow))\b`,
  ].join('|'),
  'i',
);

/** After a formula, the rest of its sentence may ask about it or deny it: "$2 > 3$, which is impossible". */
export const DOUBT: RegExp = new RegExp(
  `^[^.。;；]{0,60}?(?:[?？]|${[
    String.raw`impossible|not possible|(?:not|never|n['’]t) (?:holds?|happens?|be|the case|satisfied|met)\b|\bfails\b|\bfalse\b|\b(?:is|be) (?:wrong|incorrect)`,
    'imposible|(?:no|nunca) (?:se cumple|se satisface|puede|ocurre|es posible|es ciert)|fals[oa]|es (?:incorrect|erróne)',
    '不可能|不满足|不能成立|无法满足|是错',
  ].join('|')})`,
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

/** Before a formula, these make its first number a name: "the payoff to player $1 = 3$". */
export const NUMBERED: RegExp =
  /(?:(?<!\p{L})(?:player|firm|agent|bidder|good|type|state|case|option|row|column|year|period|round|stage|jugadora?|empresa|agente|bien|tipo|estado|caso|opción|fila|columna|año|per[ií]odo|ronda|etapa)|参与[人者]|局中人|玩家|企业|厂商|商品|类型|状态|阶段) ?$/iu;
