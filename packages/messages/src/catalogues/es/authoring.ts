import type { Translated } from '../../template.ts';
import type { authoring as english } from '../en/authoring.ts';

export const authoring: Translated<typeof english> = {
  'authoring.notLanguage':
    '«{language}» no es un idioma. Indique una etiqueta como es, zh o pt-BR.',
  'authoring.notTranslation':
    '{path} no es una traducción: su front matter no tiene «translatedFrom». Indique una de sus traducciones.',
  'authoring.mergeConflict': 'Este archivo contiene un conflicto de fusión. Resuélvalo primero.',
  'authoring.misplaced':
    'Este texto no se puede colocar en la traducción, cuya estructura es distinta aquí, así que no se escribió nada. Añádalo a mano.',
  'authoring.locked':
    'Otro comando de payoff sigue escribiendo en {folder}, así que no se escribió nada. Repita el comando cuando haya terminado.',
  'authoring.keepsChanging':
    '{path} no deja de cambiar, así que no se escribió nada. Detenga el programa que lo modifica y repita el comando.',
  'accept.noTranslations':
    '«{path}» no contiene traducciones. Indique un archivo con «translatedFrom».',
  'accept.noText': 'No hay texto en {place}. Indique una línea de un párrafo.',
  'accept.noSource': 'El texto de {place} no tiene original, así que no hay nada que aceptar.',
  'accept.stillCopied': 'Esto sigue con las palabras del original.',
  'translate.noLanguageFolder':
    '{path} no está en ninguna carpeta de idioma, así que su traducción no tiene sitio. Muévalo a una, como content/en/.',
  'translate.isSource': '{path} es el original de este artículo. Indique otro idioma.',
  'translate.placeTaken':
    '{path} no es un archivo normal dentro de {folder}. Mueva lo que hay allí.',
  'translate.changedMeanwhile':
    '{path} cambió mientras el motor trabajaba, así que se dejó como estaba. Repita el comando.',
  'engine.timeout': 'no respondió en {seconds} s',
  'engine.tooMuch': 'escribió mucho más de lo que recibió',
  'engine.notStarted': 'no pudo iniciarse ({cause})',
  'engine.status': 'terminó con el código {status}{output}',
  'engine.signal': 'terminó con {signal}{output}',
  'engine.notUtf8': 'su respuesta no está en UTF-8',
  'engine.empty': 'su respuesta está vacía',
  'engine.garbled': 'su respuesta contiene caracteres ilegibles',
  'engine.lost': 'perdió {text}',
  'engine.repeated': 'repitió {text}',
  'engine.invented': 'inventó un marcador de posición',
  'engine.brokeMarkup': 'rompió o añadió marcas de Markdown',
  'engine.doesNotFit': 'su respuesta no encaja en este lugar',
  'engine.labelClash': '«{label}» nombraría dos cosas',
  'exchange.sourceGone': 'Se omitió la traducción de «{source}»: su original ya no existe.',
  'exchange.sourceUnknown':
    'Se omitió la traducción de «{source}»: su original no está en el artículo.',
  'exchange.changedTwice':
    'Se omitió la traducción de «{source}»: el artículo también cambió aquí desde la exportación; --force la impone.',
  'exchange.breaksMarkdown':
    'Se omitió la traducción de «{source}»: rompería el Markdown que la rodea; cierre lo que abre y conserve las celdas de cada fila.',
  'exchange.nothingToExport': '{path} no tiene texto que traducir.',
  'exchange.nothingToImport': 'Este archivo no contiene texto que importar.',
  'exchange.noSkeleton':
    'A este archivo le falta el esqueleto que pone `payoff export`. Indique con --out la traducción con la que debe fusionarse.',
  'exchange.newerSkeleton':
    'Este archivo se exportó con una versión más reciente de payoff. Actualice payoff.',
  'exchange.damagedSkeleton':
    'El esqueleto de este archivo está dañado. Exporte de nuevo el artículo y copie en él las traducciones.',
  'exchange.otherFile':
    '{path} existe y no es la traducción de «{name}». Indique otro lugar o añada --force.',
  'exchange.otherTranslation':
    '{path} no es la traducción de «{name}» al idioma {language}. Indique otro lugar o añada --force.',
  'init.isFile': '{folder} es un archivo. Indique una carpeta nueva o vacía.',
  'init.noTitle': 'La wiki necesita un título. Indíquelo con --title.',
  'init.taken':
    '{folder} ya contiene {names}, así que no se escribió nada. Indique una carpeta nueva o vacía.',
  'convert.answer': '{number} es una respuesta del juego. Para que se compruebe, escriba {claims}.',
  'convert.remainingFault':
    'La línea {line} de la página en {language} tiene un problema de tipo {rule}: {message}',
  'exchange.note.title': 'El título de la página, en texto sin formato.',
  'exchange.note.description': 'La descripción de la página, en texto sin formato.',
  'exchange.note.heading': 'Un encabezado.',
  'exchange.note.paragraph': 'Un párrafo.',
  'exchange.note.item': 'Un elemento de lista.',
  'exchange.note.row': 'Una fila de tabla. Conserve sus celdas.',
  'exchange.note.label': 'El título de un recuadro.',
  'exchange.note.formula': 'Una fórmula. Traduzca solo lo que hay en {command}.',
  'exchange.note.code': 'Código.',
  'exchange.note.html': 'HTML sin procesar.',
  'exchange.note.game':
    'Las etiquetas de un juego. Traduzca el título y lo que sigue a cada signo igual.',
  'exchange.note.machine': 'Traducción automática.',
  'engine.failed': 'El motor falló aquí, así que este texto quedó como estaba: {cause}',
  'engine.skipped': 'no dio respuesta para este texto',
  'engine.remark': 'añadió palabras propias: {text}',
  'engine.brokeRule': 'su respuesta incumple la regla {rule}. {finding}',
  'translate.nothingInFolder':
    '«{path}» no contiene ningún artículo que traducir a {language}. Indique una carpeta de contenido, o una carpeta dentro de ella.',
  'translate.stringsBuiltIn':
    'Los textos de {language} ya vienen incluidos. Para cambiar uno, añádalo a mano a {path}.',
  'engine.failedString': 'El motor falló en el texto «{key}», así que sigue en inglés: {cause}',
  'exchange.whichLanguage':
    '«{path}» contiene varios idiomas. Indique uno con --lang, o indique su carpeta.',
  'move.notInWiki':
    '«{path}» no es el lugar de un artículo de esta wiki. Indique una ruta como content/en/games.md.',
  'move.otherName':
    '«{from}» y «{to}» deben ser dos nombres de una misma carpeta de idioma, con la misma extensión. Los demás idiomas los siguen.',
  'move.taken': '{path} ya existe, así que no se movió nada. Elija otro nombre.',
  'move.isLink':
    '{path} es un enlace simbólico, así que no se movió nada. Cámbiele el nombre y repita el comando.',
  'move.nothing': 'No queda nada con el nombre {path}, y ningún enlace lleva allí.',
};
