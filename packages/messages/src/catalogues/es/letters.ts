import type { Translated } from '../../template.ts';
import type { letters as english } from '../en/letters.ts';

export const letters: Translated<typeof english> = {
  'let.syntax':
    '«{text}» no es un número ni una expresión. Use números, letras, paréntesis y + - * / ^.',
  'let.division-by-zero': '«{text}» divide por cero. Cambie el divisor.',
  'let.power': 'En «{text}» hay un exponente que no es entero. Solo se admiten potencias enteras.',
  'let.ambiguous':
    '«{text}» se puede leer de dos maneras. Añada paréntesis, como en (1/2)x o 1/(2x).',
  'let.tooLarge':
    '«{text}» es demasiado grande para calcularlo. Use menos letras o potencias más bajas.',
  'let.unknownLetter': '«{name}» no está declarada. Añádala a «let» o revise cómo está escrita.',
  'let.declared': 'Las letras declaradas son: {names}.',
  'let.notCondition':
    '«{text}» no es una condición. Compare dos expresiones, como en «a > 0» o «0 < V < C».',
  'let.roots':
    '«{text}» tiene una raíz cuadrada que no se admite. Una comparación puede contener la raíz de un solo número, como en «a > (1 + sqrt(5))/2».',
  'let.noLetters': '«let» no nombra ninguna letra. Escriba, por ejemplo, «let: a > 0».',
  'let.tooMany': 'Un bloque puede tener como máximo {limit} letras. Sustituya algunas por números.',
  'let.largeTable':
    'Una tabla con letras puede tener como máximo {limit} pagos. Sustituya las letras por números.',
  'let.noValues':
    'No se encontraron enteros ni fracciones que cumplan «{text}». Revise el sentido de cada signo.',
  'let.dividesByZero': '«{text}» divide por cero en {at}. Excluya ese caso en «let», con >, < o ≠.',
  'let.mayDivideByZero':
    '«{text}» podría dividir por cero con valores permitidos. Indique en «let» que el divisor no es cero, con >, < o ≠.',
  'let.needsBars':
    '«{text}» tiene una letra, así que las celdas de esta tabla deben separarse con barras, tabuladores o &.',
  'let.leftOut': 'El juego usa la letra {name}, que falta en este «let». Añádala.',
  'let.eliminate':
    '«eliminate» necesita números, y este juego tiene letras libres. Deles valores con «at», o use «only» y la afirmación «dominated-by».',
  'let.numbersOnly':
    'El formato {format} solo admite números, y este juego tiene letras libres. Deles valores con una línea como «at: {at}».',
  'at.notValue': '«{text}» no da un valor a una letra. Escriba, por ejemplo, «at: V = 2, C = 3».',
  'at.twice': '{name} recibe un valor dos veces. Quite uno.',
  'at.outside':
    '«{text}» queda fuera del rango de las letras, que es {range}. Elija otros valores o cambie «let».',
  'at.noLetters':
    'Este juego no tiene letras. Declárelas con «let» en el bloque que contiene la tabla, o quite esta línea.',
  'at.dividesByZero': 'Un pago divide por cero con estos valores. Elija otros.',
  'letters.viewNeedsNumbers':
    'La vista «{view}» necesita números, y este juego tiene letras libres. Muéstrela en un bloque con «from» y una línea como «at: {at}».',
  'letters.viewNeedsLetters':
    'La vista «{view}» necesita una letra libre, como la que declara «let: a > 0».',
  'letters.undecided':
    '«{text}» no se puede juzgar: no se encontró una demostración, ni valores con los que falle. Acótela con «when», o dé un valor a todas las letras menos una con «at».',
  'letters.noAnswerAt':
    'La afirmación no tiene respuesta con {at}. Excluya esos valores con «when».',
  'letters.varies':
    'No se encontró una única respuesta válida para todos los valores permitidos. Acótelos con «when», como en «value when a > 1».',
  'letters.never':
    'Ningún valor permitido cumple «{text}», así que la afirmación no dice nada. Cambie la condición.',
  'letters.iffNeedsAnswer':
    'Una afirmación con «iff» necesita una respuesta. Escriba una o use «when».',
  'letters.otherWord':
    'Escriba «when» o «iff» en lugar de «{text}». «when» restringe los valores, e «iff» dice además que la afirmación falla en todos los demás.',
  'letters.twoConditions':
    'Una afirmación solo puede tener un «when» o un «iff». Una las comparaciones con «and» o restrinja el rango en «let».',
  'letters.notMix':
    'Una mezcla de la afirmación resulta ser «{mix}». Las probabilidades no pueden ser negativas y deben sumar 1.',
  'letters.needsNumbers':
    'Esto no se puede juzgar en este juego mientras tenga letras libres. Afírmelo de un bloque con «from» y una línea como «at: {at}».',
  'reason.fails-at': 'Falla con {at}.',
  'reason.fails-at.because': 'Falla con {at}. {cause}',
  'reason.fails-at.division': 'Divide por cero con {at}.',
  'reason.holds-at': 'También se cumple con {at}, donde la condición es falsa.',
  'reason.holds-anyway': 'Se cumple, aunque la condición es falsa.',
  'letters.changeIff': 'Cambie la condición o escriba «when» en lugar de «iff».',
  'letters.rightThere': 'Con esos valores, el resultado calculado es {answer}.',
  'letters.rightEverywhere': 'Una respuesta correcta para todos los valores es {answer}.',
};
