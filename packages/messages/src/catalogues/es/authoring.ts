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
  'engine.timeout':
    'El motor falló aquí: no respondió en {seconds} s. Se conservó el texto del original.',
  'engine.stoppedAnswering':
    'El motor falló aquí: había dejado de responder. Se conservó el texto del original.',
  'engine.tooMuch':
    'El motor falló aquí: escribió mucho más de lo que recibió. Se conservó el texto del original.',
  'engine.notStarted':
    'El motor falló aquí: no pudo iniciarse ({cause}). Se conservó el texto del original.',
  'engine.status':
    'El motor falló aquí: terminó con el código {status}{output}. Se conservó el texto del original.',
  'engine.signal':
    'El motor falló aquí: terminó con {signal}{output}. Se conservó el texto del original.',
  'engine.notUtf8':
    'El motor falló aquí: su respuesta no está en UTF-8. Se conservó el texto del original.',
  'engine.empty':
    'El motor falló aquí: su respuesta está vacía. Se conservó el texto del original.',
  'engine.garbled':
    'El motor falló aquí: su respuesta contiene caracteres ilegibles. Se conservó el texto del original.',
  'engine.lost': 'El motor falló aquí: perdió {text}. Se conservó el texto del original.',
  'engine.repeated': 'El motor falló aquí: repitió {text}. Se conservó el texto del original.',
  'engine.invented':
    'El motor falló aquí: inventó un marcador de posición. Se conservó el texto del original.',
  'engine.brokeMarkup':
    'El motor falló aquí: rompió o añadió marcas de Markdown. Se conservó el texto del original.',
  'engine.doesNotFit':
    'El motor falló aquí: su respuesta no encaja en este lugar. Se conservó el texto del original.',
  'engine.labelClash':
    'El motor falló aquí: «{label}» nombraría dos cosas. Se conservó el texto del original.',
  'engine.notAsked':
    'El original cambió aquí mientras el motor trabajaba, así que se conservó su texto. Repita el comando.',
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
    '{path} existe y no es la traducción de «{name}» al idioma {language}. Indique otro lugar o añada --force.',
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
};
