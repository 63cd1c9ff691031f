import type { Translated } from '../../template.ts';
import type { textbook as english } from '../en/textbook.ts';

export const textbook: Translated<typeof english> = {
  'textbook.deadReference':
    '«{reference}» no lleva a ninguna parte: nada en esta página tiene esa etiqueta.',
  'textbook.addLabel':
    'Ponga {label} en una fórmula entre signos $$, o {id} en un recuadro o un encabezado. Para otro artículo, escriba un enlace como {link}.',
  'textbook.repeatedLabel':
    'La etiqueta «{name}» se usa dos veces en esta página, así que las referencias solo llevan a la primera. Cambie el nombre de una.',
  'textbook.headingLabel':
    'La etiqueta «{name}» es también el ancla del encabezado «{heading}», así que sus enlaces llevan al encabezado. Elija otra etiqueta.',
  'textbook.unknownKey':
    'Ninguna entrada de BibTeX tiene la clave «{name}», así que la cita se muestra tal como se escribió.',
  'textbook.addEntry':
    'Añada la entrada a un archivo .bib. Si no es una cita, ponga una barra invertida antes de la @.',
  'textbook.looseKey':
    'La clave «{name}» no está en una cita que se pueda leer, así que se muestra tal como se escribió. Escriba {citation}, o {year} para mostrar solo el año, sin énfasis ni fórmulas entre los corchetes.',
  'textbook.unknownName':
    '«:::{name}» no es un tipo de recuadro ni de nota, así que su texto se muestra sin marco ni nombre.',
  'textbook.names': 'Use {names}.',
  'textbook.unclosed':
    'Este «:::{name}» no se cierra, así que abarca el texto que le sigue. Ciérrelo con una línea con el mismo número de dos puntos.',
  'textbook.strayEnd':
    'Estos dos puntos no cierran nada y se muestran como texto. Quítelos. Un recuadro que contiene otro necesita más dos puntos que el interior.',
  'textbook.unreadOpening':
    '«{line}» no abre un recuadro y se muestra como texto. Escríbalo sin espacios entre sus partes, como en {example}.',
  'structure.label': 'una etiqueta',
  'structure.reference': 'una referencia',
  'structure.citation': 'una cita',
  'bibtex.tooLarge':
    'Este archivo BibTeX ocupa más de 10 MB y no se ha leído. Conserve solo las entradas que cita la wiki.',
  'bibtex.repeated':
    'La clave «{name}» ya la usa la entrada de {file}:{line}, así que esta nunca se cita. Quítela o dele otra clave.',
  'bibtex.noKey':
    'Esta entrada no tiene clave, así que no se puede citar. Empiécela como en «{example}».',
  'bibtex.broken':
    'La entrada «{name}» no se puede leer hasta el final. Ponga una coma tras la clave y tras cada campo, y cierre cada llave, comilla y $.',
  'bibtex.repeatedField':
    'La entrada «{name}» da «{field}» dos veces, y solo se usa el primero. Quite uno.',
  'bibtex.command':
    'La entrada «{name}» usa el comando desconocido {command}, que se omite. Escriba su texto en su lugar.',
  'bibtex.empty':
    'La entrada «{name}» no tiene autor, editor ni título, así que el lector no puede saber qué es. Añádalos.',
  'bibtex.unread':
    '«{text}» no se puede leer como BibTeX. Corríjalo, o empiece la línea con % para que sea un comentario.',
  'bibtex.abbreviation':
    'Ningún @string define «{name}». Defínalo, o escriba {braced} si es el propio texto.',
};
