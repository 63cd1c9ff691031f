import type { Translated } from '../../template.ts';
import type { working as english } from '../en/working.ts';

export const working: Translated<typeof english> = {
  'expect.notComment':
    'Esto parece un comentario expect, pero Markdown lo lee como texto, así que nada lo comprueba. Empiécelo con <!-- y termínelo con -->, con guiones normales y en un solo párrafo. En una tabla, escriba vs en lugar de una barra.',
  'expression.syntax':
    '«{text}» no se puede leer como una expresión, en «{part}». Use números, letras, +, -, *, /, ^ y paréntesis, como en 20(1 - p).',
  'expression.division-by-zero': '«{part}» divide entre cero, así que «{text}» no tiene valor.',
  'expression.power':
    'El exponente de «{part}» no es un número entero, así que «{text}» no se puede comprobar de forma exacta.',
  'expression.ambiguous':
    '«{part}» se puede leer de dos maneras. Añada paréntesis o un * a «{text}».',
  'expression.too-large':
    '«{text}» es demasiado grande para calcularla, en «{part}». Escríbala de forma más sencilla.',
  'expression.withRoot':
    'Una afirmación no puede tener a la vez letras y raíces cuadradas. Use una letra en lugar de la raíz.',
  'expression.mixTotal':
    'Una estrategia mixta de «{text}» suma {total}, no 1. Escriba su última probabilidad como 1 menos las demás, como en p, 1 - p.',
  'expression.manyCells':
    'Una estrategia mixta con letras puede alcanzar como máximo {limit} celdas. Dé probabilidad 0 a más jugadas.',
  'expression.onlyPayoff':
    'En un juego de números, solo «payoff» con = o ≠ admite una estrategia mixta con letras. Dé valores a las letras.',
  'expression.neverRounded':
    'Una afirmación con letras nunca se redondea. Escriba = y números exactos.',
  'expression.differsAt': 'Con {at}, la tabla da {right} y esta respuesta da {written}.',
  'flag.coverage': 'Muestra cuántos números de cada artículo se comprueban y dónde están los demás',
  'coverage.none': '{file}: ningún número fuera de sus bloques.',
  'coverage.all': {
    one: '{file}: {checked} de {count} número comprobado.',
    other: '{file}: {checked} de {count} números comprobados.',
  },
  'coverage.some': {
    one: '{file}: {checked} de {count} número comprobado. Sin comprobar:',
    other: '{file}: {checked} de {count} números comprobados. Sin comprobar:',
  },
  'coverage.sum': {
    one: 'En total, se comprueba {checked} de {count} número.',
    other: 'En total, se comprueban {checked} de {count} números.',
  },
  'expression.claimInAnswer':
    '«{text}» contiene otra afirmación, que no puede ser parte de una respuesta. Convierta cada lado en una afirmación propia y escriba la ecuación entre ellas.',
};
