import type { Translated } from '../../template.ts';
import type { wikitext as english } from '../en/wikitext.ts';

export const wikitext: Translated<typeof english> = {
  'wikitext.deepBraces':
    'Aquí las llaves o los corchetes se anidan más de {limit} niveles, que es el límite. Reduzca el anidamiento.',
  'wikitext.deepTables':
    'Aquí las tablas se anidan más de {limit} niveles, que es el límite. Reduzca el anidamiento.',
  'wikitext.deepMarkup':
    'Aquí las plantillas, los enlaces y las etiquetas se anidan más de {limit} niveles, que es el límite. Reduzca el anidamiento.',
  'wikitext.deepLists':
    'Aquí las listas se anidan más de {limit} niveles, que es el límite. Reduzca el anidamiento.',
  'wikitext.tooManyCells':
    'Las tablas de esta página superan el límite de {limit} celdas. Divídala.',
  'wikitext.linkWithoutPage':
    'La wiki no tiene ninguna página para el enlace a {url}, así que solo se conserva su texto.',
  'wikitext.upload': 'Suba {name} a la wiki.',
  'wikitext.rawHtml': 'El código HTML se escribe como texto.',
  'wikitext.redirect': 'Esta página es una redirección. Importe la página a la que apunta.',
  'wikitext.outsideTable': '{text} no pertenece a ninguna tabla y queda como texto.',
  'wikitext.unclosedTable': 'A esta tabla le falta «{mark}», así que termina en su última fila.',
  'wikitext.citationParameters': 'Algunos parámetros de una cita se conservan en un comentario.',
  'wikitext.uncitedReference':
    'Nada cita la referencia {name}, así que no aparece en ninguna página.',
  'wikitext.emptyReference':
    'La referencia {name} no tiene texto, así que su nota al pie muestra ese nombre.',
  'wikitext.styleTags': 'Se omiten las etiquetas de color y de diseño, y se conserva su texto.',
  'wikitext.unknownTag': 'La etiqueta {text} no se convierte. Queda visible, como código.',
  'wikitext.unknownTemplate': 'La plantilla {text} no se convierte. Queda visible, como código.',
  'wikitext.category': 'Se conserva una categoría en un comentario.',
  'wikitext.languageLink': 'Se conserva un enlace a otro idioma en un comentario.',
  'wikitext.picture': 'Por ahora, {name} es un enlace. Copie la imagen, si su licencia lo permite.',
  'wikitext.noSection':
    'No existe la sección {name}, así que su enlace lleva al principio de la página.',
  'wikitext.matrixParameter':
    'Una matriz de pagos no tiene el parámetro {name}, así que se omite. Revise el juego.',
  'wikitext.plainTable': 'Queda como una tabla normal.',
  'wikitext.noGame': 'No contiene ningún juego.',
  'wikitext.sameLabels': 'Dos de sus jugadores o de sus jugadas tienen el mismo nombre.',
  'wikitext.noPayoffs': 'No tiene pagos.',
  'wikitext.rowsOutOfOrder': 'No tiene una fila para cada combinación de jugadas, en orden.',
  'wikitext.mayBeData':
    'Nada indica que sus números sean pagos. Si lo son, conviértala en un bloque payoff.',
  'wikitext.slashes':
    'Sus celdas, como {cell}, pueden ser fracciones o pares de pagos. Si son pares, cambie cada barra por una coma. Si son fracciones, use {template}.',
  'wikitext.mergedCells':
    'Markdown no tiene celdas combinadas, así que esta tabla lleva celdas vacías en su lugar.',
  'wikitext.corner': 'El texto de la esquina, {text}, no tiene cabida en un juego.',
  'wikitext.layout': 'Se omite el marcado que solo sirve para maquetar la página de la wiki.',
  'wikitext.description': 'La descripción breve está ahora en el front matter.',
  'wikitext.badFormula': '{text} se conserva como código. {cause}',
  'wikitext.emptyFormula': 'La fórmula está vacía.',
  'wikitext.unbalanced': 'El marcado sin pareja queda como texto: {text}.',
  'wikitext.conversionRule': 'Se omite la regla de conversión {text}.',
  'wikitext.variants': 'De varias variantes del chino, solo se conserva {tag}.',

  'split.deletedLine': 'La revisión más reciente elimina esta línea. Aquí se conserva.',
  'split.olderRevision': 'El texto {text} de la revisión anterior se conserva en un comentario.',
  'split.diffInterface': 'Se omite el texto de la interfaz de la página de diferencias.',
  'split.olderColumn': 'Se omite la columna de la revisión anterior.',
  'split.shownTwice':
    'Una línea que la página de diferencias muestra dos veces se conserva una sola vez.',
  'split.debris': 'Se omiten los restos de una tabla.',
  'split.doubtfulLanguage': 'No está claro el idioma de {text}. Se toma como {language}.',
  'split.doubtfulCut': 'No está claro dónde cambia el idioma. Se corta antes de {text}.',
  'split.brokenReference':
    'La traducción de una referencia está dañada y se conserva en un comentario.',
  'split.brokenMarkup': 'La traducción de este marcado está dañada y se conserva en un comentario.',
  'split.repeatedLine':
    'Una línea repetida se conserva una sola vez, en la versión con más marcado.',
  'split.repeatedTranslation': 'Una traducción repetida se conserva una sola vez.',
  'split.twoTranslations':
    'De dos traducciones, se conserva la de la línea {line}, y esta queda en un comentario.',
  'split.matrixAsGame': 'Esta matriz se toma como un juego. Compruebe que lo es.',
  'split.repairedFromSource': '{typed} es ahora {fixed}, como en el original.',
  'split.repairedAlone': '{typed} es ahora {fixed}, aunque el original no tiene nada parecido.',
  'split.noSource': '{text} no tiene original. Se conserva en la traducción.',
  'split.untranslatedHeading':
    'Este encabezado no tiene traducción, así que aparece tal cual en las dos páginas.',
  'split.untranslatedText': 'Este texto no tiene traducción.',
  'split.outOfOrder':
    'Esta traducción estaba fuera de lugar, y ahora corresponde a la línea {line}.',
  'split.unevenRows':
    'Al quitar las repeticiones, las filas de esta tabla quedan desiguales. Revise sus celdas.',
  'split.otherNumbers':
    'La tabla de la traducción tiene números distintos de los del original. Las dos páginas muestran ahora los del original.',
  'split.unknownLanguage': 'El detector de idiomas no conoce «{language}». Conoce {known}.',
  'split.sameLanguage': 'Los dos idiomas son «{language}». Indique dos distintos.',

  'account.heading': { one: '{count} encabezado', other: '{count} encabezados' },
  'account.link': { one: '{count} enlace', other: '{count} enlaces' },
  'account.formula': { one: '{count} fórmula', other: '{count} fórmulas' },
  'account.game': { one: '{count} juego', other: '{count} juegos' },
  'account.table': { one: '{count} tabla', other: '{count} tablas' },
  'account.list': { one: '{count} lista', other: '{count} listas' },
  'account.footnote': { one: '{count} nota al pie', other: '{count} notas al pie' },
  'account.converted': 'Convertido: {things}.',
  'account.plainText': 'texto sin formato',
  'account.repaired': 'Reparado',
  'account.set-aside': 'Apartado',
  'account.undecided': 'Pendiente de su decisión',
  'account.section': '{heading}:',
  'account.emptySection': '{heading}: nada.',
  'account.alsoLines': { one: 'También la línea {lines}.', other: 'También las líneas {lines}.' },
  'account.alsoManyLines': 'También las líneas {lines} y {count} más.',
  'wikitext.unknownTex':
    'El TeX de MediaWiki no tiene {pieces}, y mostrará un error aquí. Reescriba la fórmula.',
  'split.tablePiece':
    '{text} es un fragmento de una tabla que la comparación no muestra entera. Se omite.',
};
