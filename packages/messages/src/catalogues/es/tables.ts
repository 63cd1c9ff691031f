import type { Translated } from '../../template.ts';
import type { tables as english } from '../en/tables.ts';

export const tables: Translated<typeof english> = {
  'number.notNumber': '«{text}» no es un número.',
  'number.dividesByZero': '«{text}» divide entre cero.',
  'number.ambiguous': '«{text}» podría ser {whole} o {decimal}. Escriba el que quiere decir.',
  'number.tooLong':
    'Este número supera el límite de {limit} cifras. Redondéelo o cambie la escala de los pagos.',
};
