/** Words that part two statements. Any other word may be a unit or an operator. */
export const CONNECTIVE: RegExp =
  /^(?:[(,;.，；。（].*|(?:and|or|but|if|for|where|when|while|with|since|because|as|y|e|o|u|pero|si|para|donde|cuando|con|porque|pues|ya que)\b.*|且|和|或者?|而|但是?|若|如果|当|其中|因为)$/is;

/** Words that draw a conclusion, as an arrow does. */
export const CONSEQUENCE: RegExp =
  /^[,，]? ?(?:(?:and |y )?(?:so|so that|then|hence|thus|therefore|luego|entonces|por (?:lo )?tanto|así que)|所以|因此|则|即|故)$/i;

/** In or beside a formula, these show that it is false on purpose, or is not ordinary arithmetic. */
export const OTHER_RULES: RegExp = new RegExp(
  [
    String.raw`contradic|absurd|no solution|inconsistent|is false\b|not true\b|\bmodul(?:o|ar)\b|\bmod \d`,
    String.raw`in binary|\bbase[ -]\d|hexadecimal|octal|integer division|floating.point|overflow`,
    String.raw`sin solución|no tiene solución|es fals[oa]|módulo \d|en binario|división entera|coma flotante`,
    String.raw`矛盾|荒谬|无解|不成立|模 ?\d|进制|整数除法|浮点|溢出`,
    String.raw`\\mathbb\s*\{?[ZF]\}?\s*[_/]|GF\}?\(|\\(?:bot|neg|lnot|nRightarrow|not\s*\\\w*(?:implies|arrow))\b`,
  ].join('|'),
  'i',
);
