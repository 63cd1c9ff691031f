import type { Translated } from '../../template.ts';
import type { math as english } from '../en/math.ts';

export const math: Translated<typeof english> = {
  'math.arithmetic': '«{link}» es incorrecto. El lado izquierdo da {left}, y el derecho, {right}.',
  'math.remainder':
    '«{link}» es incorrecto. Módulo {modulus}, el lado izquierdo da {left}, y el derecho, {right}.',
  'math.never':
    '«{link}» es incorrecto. El lado izquierdo da {left}, y el derecho, {right}, así que ningún valor lo cumple.',
  'math.rewriting':
    '«{second}» no es otra forma de escribir «{first}». Con {at}, la línea anterior da {left}, y esta, {right}.',
  'math.solution':
    '{at} no es solución de «{equation}». Con ese valor, el lado izquierdo da {left}, y el derecho, {right}.',
  'math.unrelated': '«{second}» no se deduce de «{first}». No tienen ninguna solución en común.',
  'math.step.first':
    '«{second}» no se deduce de «{first}». Con {at}, el enunciado anterior es verdadero y el posterior es falso.',
  'math.step.second':
    '«{second}» no equivale a «{first}». Con {at}, el enunciado posterior es verdadero y el anterior es falso.',
  'math.onlySolution': 'La solución es {value}.',
  'math.write': 'Si lo demás es correcto, escriba {number}.',
};
