import type { Translated } from '../../template.ts';
import type { handouts as english } from '../en/handouts.ts';

export const handouts: Translated<typeof english> = {
  'help.sheet':
    'Crea hojas de problemas con los ejercicios de un artículo, cada una con otros números y su solucionario',
  'flag.variants': 'Cuántas hojas distintas crear. Por defecto, 1',
  'flag.seed': 'Un número entero que elige los juegos. Por defecto, 1',
  'flag.sheetOut': 'La carpeta para las hojas y sus solucionarios',
  'handout.needsOut': 'Se crean varios archivos. Indique la carpeta con --out.',
  'handout.outIsFile':
    '{path} es el nombre de un archivo, pero se crean varios. Indique una carpeta en --out.',
  'handout.overInput': 'El resultado reemplazaría el artículo {path}. Indique otro lugar en --out.',
  'handout.sameName': '{path} y otro artículo se llamarían {name}. Cambie el nombre de uno.',
  'handout.nothing':
    '{path} no contiene ningún artículo que exportar. Indique un artículo, o una carpeta con artículos que no sean borradores.',
  'handout.wrote': {
    one: 'Se escribió 1 archivo en {path}.',
    other: 'Se escribieron {count} archivos en {path}.',
  },
  'handout.draft':
    'Este artículo es un borrador, así que se omite. Para exportarlo, indique su archivo.',
  'handout.missing':
    '{file} no tiene traducción de este texto, así que el resultado lo muestra en el idioma original. Ejecute payoff translate para añadirlo.',
  'handout.stale':
    'Esta traducción está desactualizada, y se escribe tal como está. Ejecute payoff check para ver qué cambió.',
  'handout.untranslated': 'Este texto aún no está traducido, y se escribe tal como está.',
  'handout.linkLost':
    'El enlace a {url} lleva fuera de lo exportado, así que solo se conserva su texto.',
  'handout.imageOutside':
    '{url} no está en la carpeta de contenido, así que el resultado solo lleva su dirección.',
  'handout.htmlLost':
    'Markdown no tiene equivalente de {tag}, así que se omite. Exporte a HTML para conservarlo.',
  'sheet.notWhole': '{flag} es «{text}». Indique un número entero entre {least} y {most}.',
  'sheet.noExercise': '{path} no tiene ejercicios. Añada «show: exercise» a un bloque payoff.',
  'sheet.noGame':
    'Este ejercicio no recibe números nuevos, porque no tiene ningún bloque con «show: exercise». Es igual en todas las hojas.',
  'sheet.letters':
    'Este ejercicio no recibe números nuevos, porque su juego tiene letras de «let». Es igual en todas las hojas.',
  'sheet.noOtherGame':
    'Este ejercicio no recibe números nuevos, porque no se encontró otro juego de su tipo. Es igual en todas las hojas.',
  'sheet.fewGames': {
    one: 'Solo se encontró 1 juego nuevo de este tipo para {sheets} hojas, así que todas lo comparten.',
    other:
      'Solo se encontraron {count} juegos distintos de este tipo para {sheets} hojas, así que algunas hojas comparten uno.',
  },
  'sheet.nearKind': {
    one: 'En la hoja {sheets}, este ejercicio solo se aproxima al original en tipo o dificultad. Revise sus soluciones o pruebe con otro valor de --seed.',
    other:
      'En las hojas {sheets}, este ejercicio solo se aproxima al original en tipo o dificultad. Revise sus soluciones o pruebe con otro valor de --seed.',
  },
  'sheet.textLeftOut':
    'El texto de este ejercicio se omite, porque los números nuevos podrían volverlo falso. Para conservar el texto y sus números, quite «show: exercise».',
  'sheet.textKept':
    'El texto de este ejercicio se copia en las hojas. Compruebe que no da ninguna respuesta, o pase la respuesta a un elemento <details>.',
  'sheet.keyOnly':
    'Esto se toma por una solución, así que solo aparece en las hojas de soluciones.',
};
