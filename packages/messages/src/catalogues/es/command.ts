import type { Translated } from '../../template.ts';
import type { command as english } from '../en/command.ts';

export const command: Translated<typeof english> = {
  'help.usage': 'Uso: payoff {call} [opciones]',
  'help.footer':
    'payoff COMMAND --help muestra sus opciones.\nCódigo de salida: 0 si todo está bien, 1 si el contenido tiene errores, 2 si la llamada es incorrecta.',
  'help.withChoices': '{help} ({choices})',
  'help.accept': 'Registra que las traducciones están al día',
  'help.check': 'Comprueba artículos o una carpeta de contenido',
  'help.compare': 'Alinea y comprueba dos archivos Markdown cualesquiera',
  'help.export': 'Escribe un juego o un artículo en otro formato',
  'help.import':
    'Convierte un archivo de juego en un bloque payoff, o apuntes, wikitexto, PO o XLIFF en un artículo',
  'help.init': 'Crea una wiki propia, con una lección en cada idioma',
  'help.observe':
    'Contrasta las partidas registradas en un archivo CSV con el equilibrio de un juego',
  'help.solve': 'Resuelve el juego de un archivo, o el de la entrada estándar con -',
  'help.status': 'Muestra el estado de cada artículo en cada idioma',
  'help.translate': 'Empieza una traducción o la pone al día',

  'flag.help': 'Muestra esta ayuda',
  'flag.lang': 'El idioma de los mensajes: en, es o zh',
  'flag.fileLang':
    'El idioma de los mensajes y del archivo, como es, en el que 58,30 puede ser un decimal',
  'flag.solveLang': 'El idioma del archivo, de la respuesta y de los mensajes, como es o zh',
  'flag.encoding': 'La codificación del archivo, como windows-1252 o gbk, si se detecta mal',
  'flag.checkEncoding': 'La codificación de los archivos .payoff, como gbk, si se detecta mal',
  'flag.budget': 'El máximo de pasos que se pueden dar para resolver una pregunta, como 1e12',
  'flag.strict': 'Falla también con las advertencias',
  'flag.out': 'Escribe ahí el resultado en vez de mostrarlo',
  'flag.force': 'Permite que --out reemplace un archivo',
  'flag.acceptAll': 'Acepta también los párrafos cuya traducción no ha cambiado',
  'flag.resolve': 'Fusiona un registro de sincronización que git dejó en conflicto',
  'flag.checkJson': 'Muestra los recuentos y los diagnósticos en JSON',
  'flag.format': 'Cómo mostrar los diagnósticos',
  'flag.fix':
    'Antes lleva las afirmaciones corregidas a las traducciones y reemplaza los términos seguros',
  'flag.watch': 'Vuelve a comprobar tras cada cambio, hasta que pulse Ctrl-C',
  'flag.noCache': 'No reutiliza ni guarda los resultados',
  'flag.compareJson': 'Muestra los pares y los diagnósticos en JSON',
  'flag.glossary': 'Comprueba los términos con este glosario',
  'flag.compareFrom': 'El idioma del original, si se detecta mal',
  'flag.compareTo': 'El idioma de la traducción, si se detecta mal',
  'flag.exportTo': 'El formato de salida',
  'flag.split': 'Separa una página bilingüe en su original y su traducción, como en,zh',
  'flag.wiki':
    'La dirección a la que se añade el nombre de una página en los enlaces. Por defecto, Wikipedia',
  'flag.title': 'El título de la wiki. Por defecto, el nombre de la carpeta',
  'flag.observeJson': 'Muestra las frecuencias y las pruebas en JSON',
  'flag.solveAll': 'En un juego de suma constante, enumera todos los pares óptimos extremos',
  'flag.solveJson': 'Muestra el juego y sus equilibrios en JSON',
  'flag.html': 'Genera una página web independiente',
  'flag.show': 'Las vistas que se dibujan, como dominance,solution',
  'flag.statusJson': 'Muestra todos los párrafos en JSON',
  'flag.translateTo': 'El idioma al que se traduce, como es',
  'flag.engine': 'Un traductor automático que lee la entrada estándar',
  'flag.timeout': 'Cuánto puede tardar el motor en un párrafo (por defecto, {seconds})',

  'usage.unknownCommand': 'No existe el comando «{name}». Los comandos son {commands}.',
  'usage.unknownFlag': 'No existe la opción {flag}. Las opciones son {flags}.',
  'usage.flagTwice': '{flag} aparece dos veces. Deje solo una.',
  'usage.takesNoValue': '{flag} no admite ningún valor.',
  'usage.needsValue': '{flag} necesita un valor: {flag} {value}.',
  'usage.notAChoice': '{flag} vale «{value}». Indique uno de estos: {choices}.',
  'usage.missingOperand': 'Falta {operand}.',
  'usage.emptyOperand': 'Hay un argumento vacío. Indique una ruta.',
  'usage.extraOperand': 'Sobra el argumento «{text}».',
  'usage.twoOutputs': 'Tanto --json como {flag} eligen la salida. Deje solo una.',
  'usage.badLanguage': '{name} vale «{text}». Indique una etiqueta de idioma, como en, es o zh.',
  'usage.badPairLanguage': '{flag} vale «{text}». Indique una etiqueta de idioma, como es o zh-CN.',
  'usage.badBudget': 'El presupuesto es «{text}». Indique un número de pasos, como 1e12.',
  'usage.badTimeout': 'El tiempo límite es «{text}». Indique un número de segundos.',
  'usage.timeoutAlone': '--timeout limita el tiempo de un motor. Añada --engine.',
  'usage.noTargetLanguage': 'Falta --to. Indique un idioma, como en --to es.',
  'usage.noTargetFormat': 'Falta --to. Indique uno de estos: {formats}.',
  'usage.notAView': '«{name}» no es una vista.',
  'usage.views': 'Las vistas son {views}.',
  'usage.twoFromInput': 'Solo uno de los dos archivos puede venir de la entrada estándar.',
  'usage.badWiki':
    '--wiki vale «{text}». Indique una dirección como https://es.wikipedia.org/wiki/.',
  'usage.badSplit':
    '--split vale «{text}». Indique el idioma del original y luego el de la traducción, como en,zh.',
  'usage.splitNeedsOut':
    '--split escribe dos archivos. Indique su carpeta de contenido con --out DIR.',

  'output.isFolder': '{path} es una carpeta. Indique un archivo dentro de ella.',
  'output.exists': '{path} ya existe. Añada --force para reemplazarlo o indique otro archivo.',
  'output.existsInFolder':
    '{path} ya existe. Añada --force para reemplazarlo o indique otra carpeta.',
  'output.notPlainFile': '{path} no es un archivo normal. Muévalo a otro sitio.',
  'output.wrote': 'Se escribió {path}.',

  'input.tooLarge': 'Este archivo supera el límite de 50 MB.',
  'input.isArticle':
    '{file} es un artículo, no un solo juego. Compruébelo con payoff check o guarde un bloque como archivo .payoff.',

  'system.noSuchPath': 'No existe ese archivo o carpeta. Revise la ruta.',
  'system.isFolder': 'Es una carpeta. Indique un archivo.',
  'system.notFolder': 'Una parte de esta ruta es un archivo, no una carpeta. Revise la ruta.',
  'system.denied': 'Permiso denegado.',
  'system.readOnly': 'El disco es de solo lectura.',
  'system.diskFull':
    'El disco está lleno, así que el archivo quedó como estaba. Libere espacio y vuelva a intentarlo.',
  'system.fileTooBig':
    'El sistema no admite un archivo tan grande, así que el archivo quedó como estaba.',
  'system.nameTooLong': 'Este nombre es demasiado largo para el sistema. Indique uno más corto.',
  'system.linkLoop': 'Los enlaces simbólicos de esta ruta forman un ciclo. Revise adónde apuntan.',
  'system.other': 'El sistema rechazó la operación «{operation}», con el código {code}.',
  'system.internal': 'error interno: {text}',
  'system.reportBug':
    'Es un fallo de payoff. Por favor, infórmenos y adjunte la salida que obtenga con PAYOFF_DEBUG=1.',

  'tally.files': { one: '{count} archivo', other: '{count} archivos' },
  'tally.games': { one: '{count} juego', other: '{count} juegos' },
  'tally.claims': { one: '{count} afirmación', other: '{count} afirmaciones' },
  'tally.terms': { one: '{count} término', other: '{count} términos' },
  'tally.errors': { one: '{count} error', other: '{count} errores' },
  'tally.warnings': { one: '{count} advertencia', other: '{count} advertencias' },
  'tally.noProblems': 'sin problemas',

  'report.checked': 'Comprobación de {files}, {games} y {claims}: {verdict}.',
  'report.checking': 'Artículos comprobados: {done} de {total}',
  'report.watching': 'Esperando cambios. Pulse Ctrl-C para salir.',
  'report.fixed': 'Correcciones en {path}: {repairs}.',
  'report.aligned': {
    one: 'Se alineó {count} par, de {source} a {translation}: {verdict}.',
    other: 'Se alinearon {count} pares, de {source} a {translation}: {verdict}.',
  },
  'report.wikiStarted':
    'Se creó una wiki en {folder}. Su sitio necesita Node 24, o Node 22 desde la versión 22.23.4. Su README.md explica cómo generarla y publicarla.',
  'report.solving':
    'Resolviendo: se ha usado el {percent} % del presupuesto. Pulse Ctrl-C para salir.',
  'report.outOfBudget':
    'La búsqueda agotó su presupuesto de {budget} pasos, así que la respuesta está incompleta. Auméntelo con --budget o PAYOFF_BUDGET.',
  'report.imported': {
    one: 'Se importó {count} cambio en {path}.',
    other: 'Se importaron {count} cambios en {path}.',
  },
  'report.translating': 'Traducidos: {done} de {total}',
  'report.translationStarted': 'Se empezó {path}: {counts}.',
  'report.translationUpdated': 'Se actualizó {path}: {counts}.',
  'report.translationUnchanged': 'No hay nada nuevo para {path}: {counts}.',
  'report.acceptedIn': '{path}: {parts}.',
  'report.recordMerged': 'se fusionó su registro',
  'report.noConflict': 'su registro no tiene conflictos',
  'report.accepted': { one: 'se aceptó {count} párrafo', other: 'se aceptaron {count} párrafos' },
  'report.notAccepted': { one: 'queda {count}', other: 'quedan {count}' },
  'report.acceptTheRest':
    'Si el resto está bien tal como está, acéptelo con FILE:LINE o con --all.',

  'state.stale': 'desactualizado',
  'state.missing': 'sin traducir',
  'state.extra': 'sobrante',
  'state.currentCount': '{count} al día',
  'state.staleCount': { one: '{count} desactualizado', other: '{count} desactualizados' },
  'state.missingCount': '{count} sin traducir',
  'state.unacceptedCount': '{count} sin aceptar',
  'state.extraCount': { one: '{count} sobrante', other: '{count} sobrantes' },
  'state.noText': 'sin texto',
  'state.article': '{slug} (original: {language})',
  'state.noFile': 'sin archivo, {counts}',
  'state.byMachine': '{counts} ({count} con traducción automática)',

  'notes.oneTable':
    'Este archivo contiene apuntes, no un solo juego. Tiene una tabla de pagos en la línea {lines}. Use payoff import con él para convertir la tabla en un bloque, o cópiela a un archivo aparte.',
  'notes.manyTables':
    'Este archivo contiene apuntes, no un solo juego. Tiene tablas de pagos en las líneas {lines}. Use payoff import con él para convertirlas en bloques, o copie una a un archivo aparte.',
  'notes.otherTables': {
    one: 'Este archivo contiene apuntes, no un solo juego. Tiene una tabla en la línea {lines}, que no se tomó como juego. Use payoff import con él para saber por qué.',
    other:
      'Este archivo contiene apuntes, no un solo juego. Tiene tablas en las líneas {lines}, y ninguna se tomó como juego. Use payoff import con él para saber por qué.',
  },
  'notes.noTable':
    'Este archivo contiene apuntes sin ninguna tabla. Indique un archivo que contenga un juego.',
  'notes.converted': {
    one: 'La tabla de la línea {lines} se convirtió en un bloque payoff.',
    other: 'Las tablas de las líneas {lines} se convirtieron en bloques payoff.',
  },
  'notes.unchanged':
    'Ninguna tabla se convirtió en un bloque payoff, así que el texto queda igual.',
  'notes.left': 'Esta tabla se deja como está.',
  'notes.noNumbers': 'No contiene números.',
  'notes.oneRow': 'Solo tiene una fila o una columna de números.',
  'notes.mayBeData':
    'Nada indica que sus números sean pagos. Si lo son, póngala en un bloque payoff.',
  'notes.holdsMore':
    'En un bloque no caben sus enlaces, imágenes, notas al pie o afirmaciones. Sáquelos de la tabla y vuelva a importar.',
  'notes.notAlone':
    'Forma parte de una oración o de una fórmula más larga. Sepárela y vuelva a importar.',
  'notes.claimsBelow':
    'Las afirmaciones que la siguen se refieren al bloque anterior, y un bloque nuevo quedaría en medio. Dé un id a ese bloque, nómbrelo en esas afirmaciones y vuelva a importar.',

  'kind.game': 'Es un archivo de juego.',
  'kind.format': 'Es un archivo {format}.',
  'kind.ofFile': '{path}: {explanation}',
  'kind.wikiPage': 'Es una página de MediaWiki.',
  'kind.catalog': 'Es un archivo PO o XLIFF de una herramienta de traducción.',
  'kind.needsArticle': 'Este comando trabaja con artículos en Markdown.',
  'kind.needsGame': 'Este comando trabaja con un solo juego.',
  'kind.solveOrImport':
    'Si contiene un juego, use payoff solve para resolverlo, o payoff import para obtener un bloque para un artículo.',
  'kind.importFirst': 'Use payoff import con este archivo para obtener un artículo.',
  'kind.saveAsMarkdown': 'Guarde su texto en un archivo .md e indique ese archivo.',
  'flag.prompt': 'El motor es un modelo de lenguaje: se le envía una instrucción con varios textos',
  'flag.replaceStale': 'Deja que el modelo sustituya los párrafos desactualizados de una persona',
  'usage.promptAlone': '--prompt necesita --engine, el comando que ejecuta el modelo.',
  'usage.forceAlone':
    '--force necesita --engine y --prompt, porque solo un modelo redacta los párrafos desactualizados.',
  'report.engineStopped':
    'El motor fallaba una y otra vez, así que el trabajo se detuvo. Sus respuestas válidas están guardadas. Repita el comando para continuar.',
  'help.move': 'Cambia el nombre de un artículo en todos los idiomas, con sus registros y enlaces',
  'report.moved': 'Se movió {from} a {to}.',
  'report.relinked': {
    one: 'Se actualizó {count} enlace.',
    other: 'Se actualizaron {count} enlaces.',
  },
  'usage.folderNeedsOut':
    'Una carpeta da muchos archivos. Indique con --out la carpeta donde ponerlos.',
  'usage.noCatalogs':
    '«{path}» es una carpeta sin archivos PO ni XLIFF. Indique un archivo, o una carpeta que los contenga.',
  'state.wrong': 'erróneo',
  'state.wrongCount': { one: '{count} erróneo', other: '{count} erróneos' },
  'state.sourceGone': '{slug} (su original en {language} ya no existe)',
  'state.strings': '{path}: {done} de {total} textos traducidos',
};
