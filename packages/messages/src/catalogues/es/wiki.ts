import type { Translated } from '../../template.ts';
import type { wiki as english } from '../en/wiki.ts';

export const wiki: Translated<typeof english> = {
  'path.none': 'No se indicó ninguna ruta. Indique un artículo o una carpeta.',
  'path.nothing': 'No existe el archivo o la carpeta «{path}». Revise la ruta.',
  'path.noFile': 'No existe el archivo «{path}». Revise la ruta.',
  'path.noFolder': 'No existe la carpeta «{path}». Revise la ruta.',
  'path.notArticle': '«{path}» es una carpeta. Indique un artículo.',
  'path.notComparable':
    '«{path}» es una carpeta. Indique un archivo Markdown, o ejecute «payoff check».',
  'path.wrongKind':
    '«{path}» no es Markdown ni un archivo .payoff. Para leer un juego en otro formato, use «payoff solve».',
  'path.noArticles':
    '«{path}» no contiene artículos: no hay archivos .md, .mdx ni .payoff. Revise la ruta.',
  'path.emptyWiki':
    '«{path}» no contiene artículos. Ponga los archivos Markdown en una carpeta por idioma, como en {example}.',
  'symlink.dead': 'Este enlace simbólico no lleva a nada. Corríjalo o elimínelo.',
  'symlink.outside':
    'Este enlace simbólico lleva fuera del proyecto, o a un archivo oculto, así que no se sigue. Copie su destino dentro del proyecto.',
  'symlink.loop': 'Este enlace simbólico vuelve a una carpeta que lo contiene. Elimine el enlace.',
  'wiki.notUtf8':
    'Este archivo no está en UTF-8, así que su texto se leería mal. Guárdelo como UTF-8.',
  'wiki.articleTooLarge': 'Este artículo tiene {bytes} bytes y supera el límite de 5 MB. Divídalo.',
  'wiki.gameTooLarge': 'Este archivo de juego supera los 50 MB, que es el límite.',
  'wiki.recordNotPlain':
    'Un registro de sincronización debe ser un archivo normal. Mueva este a otro sitio.',
  'wiki.recordTooLarge':
    'Este registro de sincronización supera el límite de 50 MB. Divida su artículo.',
  'yaml.needsQuotes':
    'Ponga entre comillas el valor que contenga dos puntos o empiece por un signo. Use la misma sangría en las líneas de una lista.',
  'yaml.duplicateKey': 'Esta clave aparece dos veces. Deje solo una.',
  'yaml.tab': 'Esta línea tiene una tabulación como sangría. Use espacios.',
  'yaml.backslash':
    'Entre comillas dobles, la barra invertida tiene un significado propio. Use comillas simples.',
  'frontMatter.notYaml': 'El front matter no es YAML válido.',
  'frontMatter.notSettings': 'El front matter no es una lista de ajustes. Escriba «title: …».',
  'frontMatter.notText': '«{name}» debe ser texto. Ponga su valor entre comillas.',
  'frontMatter.levels':
    '«minHeadingLevel» es {least}, mayor que «maxHeadingLevel», que es {most}. Baje el primero o suba el segundo.',
  'frontMatter.metaContent':
    'Una etiqueta «meta» no tiene contenido propio. Mueva «content» a su «attrs».',
  'frontMatter.heroImage':
    '«hero.image» no indica ninguna imagen. Escriba «file», o «dark» y «light», o «html».',
  'shape.wrongKind': 'En el front matter, «{name}» debe ser {expected}.',
  'shape.unquote':
    'En el front matter, «{name}» debe ser {expected}. Quite las comillas de su valor.',
  'shape.quote': 'En el front matter, «{name}» debe ser {expected}. Ponga su valor entre comillas.',
  'shape.lacksKey': 'En el front matter, a «{name}» le falta «{key}». Añádalo.',
  'shape.unknownKey': 'En el front matter, «{name}» no admite «{key}». Sus claves son {known}.',
  'shape.text': 'texto',
  'shape.number': 'un número',
  'shape.address': 'una dirección web completa',
  'shape.date': 'una fecha como 2026-01-31',
  'shape.list': 'una lista',
  'shape.settings': 'un grupo de ajustes con sangría',
  'settings.notYaml': 'Este archivo no es YAML válido.',
  'settings.tooLarge': 'Este archivo supera el límite de 100 kB.',
  'settings.shape':
    'Escriba «rules:» o «macros:» y, debajo, un «nombre: valor» por línea, con sangría.',
  'settings.unknown': '«{name}» no es un ajuste. Los ajustes son «rules» y «macros».',
  'settings.unknownRule':
    '«{name}» no es una regla. Use el identificador que muestra la advertencia, como «stale».',
  'settings.level': 'Dé a «{rule}» el valor error, warning u off.',
  'settings.errorStays':
    '«{rule}» es un error: indica que una página estaría mal, así que no se puede rebajar ni desactivar. Elimine esta línea.',
  'settings.macroName':
    '«{name}» no puede ser el nombre de una macro. Use una barra invertida y letras, como en {example}',
  'settings.macroText': 'Escriba el TeX de «{name}» entre comillas simples, como en {example}',
  'strings.notJson':
    'A partir de aquí, este archivo no es JSON válido. Busque una coma, comilla o llave que falte o sobre.',
  'strings.shape': 'Escriba el archivo como {example}.',
  'strings.notATable': '«{name}» no es una de sus dos tablas de textos.',
  'strings.notText': 'El valor de «{name}» debe ser texto entre comillas dobles.',
  'strings.unknown': 'El sitio no tiene ningún texto «{name}».',
  'strings.remove': 'Elimínelo.',
  'roles.twin': 'Este archivo y {other} serían la misma página. Deje solo uno.',
  'roles.twoSources':
    'Este archivo y {other} son un mismo artículo, y ninguno indica que el otro es su original.',
  'roles.correctKey': 'Cambie «{name}» por «translatedFrom».',
  'roles.addKey':
    'Si este archivo es la traducción, añada «translatedFrom: {language}» a su front matter.',
  'roles.noFolder':
    'Esto es una traducción, pero no está en una carpeta de idioma, así que no se conoce su original. Póngala junto a su original, como en content/es/ y content/{named}/, o use «payoff compare».',
  'roles.circle':
    '«translatedFrom» es «{named}», pero al seguirlo no se llega a ningún archivo sin «translatedFrom».',
  'roles.noSuchFile':
    '«translatedFrom» es «{named}», pero este artículo no tiene archivo en ese idioma.',
  'roles.addSource': 'Añada el original, o quite el ajuste del archivo que sea el original.',
  'roles.nameSource': 'Escriba «translatedFrom: {language}».',
  'address.shared': 'Este archivo y {other} tendrían la misma dirección. Cambie el nombre de uno.',
  'address.reserved':
    'El sitio usa la dirección «{route}» para una página o un archivo propio. Cambie el nombre de este artículo.',
  'mdx.module': 'Esto es una importación o exportación de MDX.',
  'mdx.component': 'Esto es un componente de MDX.',
  'mdx.expression': 'Esto es una expresión de MDX.',
  'mdx.fix':
    'Los archivos .mdx de una wiki se leen como Markdown, así que escríbalo en Markdown o HTML. Si debe verse como texto, use la extensión .md.',
  'link.draft':
    'El enlace a «{url}» lleva a un borrador, que no se publica. Quite el enlace, o el `draft: true` del borrador.',
  'link.outside':
    'El enlace a «{url}» sale de la carpeta de contenido, que es lo único que se publica. Mueva el archivo dentro, o escriba su dirección completa.',
  'link.noFile':
    'El enlace a «{url}» no lleva a nada: no existe el archivo «{path}». Corrija la ruta o añada el archivo.',
  'link.noArticle': 'El enlace a «{url}» no lleva a nada: no existe el artículo «{slug}».',
  'link.writeArticle': 'Corrija la ruta o escriba el artículo.',
  'link.noAnchor': 'El enlace a «{url}» no corresponde a ningún encabezado de {path}.',
  'link.anchors': 'Entre sus anclas están {anchors}.',
  'link.noHeadings': 'No tiene encabezados, así que quite el ancla.',
  'sync.stale':
    '{cause}\nActualice este texto según {file}:{line} y luego ejecute `payoff accept`.',
  'sync.sourceChanged': 'El original ha cambiado: {changes}',
  'sync.disputed':
    'Dos ramas registraron esto de forma distinta, así que puede no coincidir con su original.',
  'sync.needsReview': 'Esto se marcó como pendiente de revisión.',
  'sync.playersReordered':
    'Los jugadores del original cambiaron de orden, de «{was}» a «{now}». Estas etiquetas van por posición, así que «{label}» ahora nombra a «{name}». Escríbalas por clave: {keyed}',
  'sync.movesReordered':
    'Las jugadas del original cambiaron de orden, de «{was}» a «{now}». Estas etiquetas van por posición, así que «{label}» ahora nombra a «{name}». Escríbalas por clave: {keyed}',
  'orphan.unknown':
    'Este registro de sincronización no tiene artículo. Si el artículo cambió de nombre, ejecute «payoff move OLD NEW» con las dos rutas de su original. Si se eliminó, elimine este archivo.',
  'orphan.renamed':
    'Este registro de sincronización no tiene artículo, así que no se detecta el texto desactualizado. Parece ser el de {article}. Ejecute: {command}',
};
