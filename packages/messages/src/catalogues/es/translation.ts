import type { Translated } from '../../template.ts';
import type { translation as english } from '../en/translation.ts';

export const translation: Translated<typeof english> = {
  // A unit opens its sentence, so it carries its article.
  'unit.title': 'El título',
  'unit.description': 'La descripción',
  'unit.heading': 'El encabezado',
  'unit.paragraph': 'El párrafo',
  'unit.item': 'El elemento de lista',
  'unit.row': 'La fila de tabla',
  'unit.label': 'El título',
  'unit.formula': 'La fórmula',
  'unit.code': 'El bloque',
  'unit.html': 'El bloque HTML',

  'quote.in': '{summary}\nEn: {quote}',
  'quote.bothSides': '{summary}\nOriginal, línea {line}: {source}\nTraducción: {translation}',

  'missingText.unit': '{unit} de la línea {line} del original no tiene traducción: {quote}',
  'missingText.field': '{summary}\nAñada «{field}:» al front matter.',
  'missingText.before': '{summary}\nDebe ir antes de {quote}',
  'missingText.after': '{summary}\nDebe ir después de {quote}',
  'missingText.shorter':
    '{unit} tiene mucho menos texto que su original, así que parece faltar una parte.',
  'extraText.unit': '{unit} no está en el original: {quote}',
  'extraText.after':
    '{summary}\nEl original no tiene nada parecido después de la línea {line}: {quote}',
  'extraText.longer':
    '{unit} tiene mucho más texto que su original, así que parece haber una parte añadida o repetida.',
  'duplicate.copy':
    '{unit} repite la línea {line}: {quote}\nConserve solo una de las dos versiones.',
  'duplicate.reworded':
    '{unit} vuelve a decir lo que dice la línea {line}. Conserve solo una de las dos versiones.\nAllí: {there}\nAquí: {here}',
  'duplicate.source':
    '{unit} es una copia sobrante de la línea {line} del original: {quote}\nBorre la copia o póngala en un comentario HTML.',
  'untranslated.unit': '{unit} conserva las palabras del original, línea {line}: {quote}',
  'untranslated.words': 'Las palabras «{words}» del original no están traducidas.',

  'numberMismatch.changed': 'La traducción tiene {found} donde el original tiene {expected}.',
  'numberMismatch.added': 'La traducción tiene {found}, y el original no.',
  'numberMismatch.lost': 'El original tiene {expected}, y la traducción no.',
  'mathMismatch.changed': 'La traducción tiene {found} donde el original tiene {expected}.',
  'mathMismatch.added': 'La traducción tiene la fórmula {found}, y el original no.',
  'mathMismatch.lost': 'El original tiene la fórmula {expected}, y la traducción no.',
  'mathMismatch.sourceLine': 'Vea la línea {line} del original.',
  'linkMismatch.changed':
    'La traducción enlaza a «{found}» donde el original enlaza a «{expected}».',
  'linkMismatch.added':
    'La traducción enlaza a «{found}» donde el original no tiene ningún enlace.',
  'linkMismatch.lost': 'El original enlaza a «{expected}», y la traducción no.',

  'residue.table': '«{text}» es un resto de una tabla de wikitexto. Bórrelo.',
  'residue.template':
    '«{text}» es un resto de una plantilla wiki. Escríbalo como fórmula o como texto normal.',
  'residue.wikitext': '«{text}» es wikitexto. Escríbalo en Markdown.',
  'residue.tag': '«{text}» es una etiqueta rota. Vuelva a escribirla a partir del original.',
  'residue.reference':
    '«{text}» es una referencia de carácter rota. Vuelva a escribirla a partir del original.',
  'residue.garbled':
    '«{text}» es texto que perdió sus caracteres. Vuelva a escribirlo a partir del original.',
  'residue.mark': '«{text}» es un signo suelto. Bórrelo.',
  'residue.link':
    '«{text}» es un enlace que no funciona. Escriba [texto](dirección), con corchetes y paréntesis ASCII y sin espacio.',
  'residue.bold':
    '«{text}» es una negrita que no funciona. Ciérrela, sin espacios por dentro de los asteriscos.',
  'residue.tex': '«{text}» es TeX fuera de una fórmula. Ponga $ a ambos lados de la fórmula.',
  'residue.bar':
    'La barra de {formula} termina la celda y corta la fórmula. Escriba {commands} en su lugar: {fixed}',

  'glossaryTerm.discouraged': 'Se encontró «{found}», pero el glosario prefiere «{preferred}».',
  'glossaryTerm.discouragedFor':
    'Se encontró «{found}», pero el glosario prefiere «{preferred}» para «{original}».',
  'glossaryTerm.fixable': '`payoff check --fix` lo sustituye.',

  'ignore.unused':
    'Este comentario silencia {rule}, que no encuentra nada en el párrafo que lo contiene o lo sigue. Bórrelo.',
  'ignore.noRule': 'Este comentario no nombra ninguna regla.',
  'ignore.notWarning':
    '«{rule}» no es una advertencia, y solo se pueden silenciar las advertencias.',
  'ignore.itself': 'Un comentario no puede silenciar unused-ignore.',
  'ignore.usage': 'Escriba <!-- payoff-ignore REGLA: motivo -->, con una de estas reglas: {rules}.',

  'glossaryFile.tooLong': 'El glosario supera el límite de {limit} caracteres. Acórtelo.',
  'glossaryFile.tooDeep':
    'Aquí las listas y los mapas del glosario superan el límite de {limit} niveles de anidamiento. Un término solo necesita sus idiomas y sus formas.',
  'glossaryFile.notYaml':
    'El glosario no es YAML válido: {cause}. Revise la sangría y ponga entre comillas los valores que contengan «: » o «#».',
  'glossaryFile.secondDocument':
    'Aquí empieza un segundo documento YAML, y un glosario solo tiene uno. Borre la línea «---».',
  'glossaryFile.noVersion': 'El glosario no indica su versión. Empiécelo con «version: {version}».',
  'glossaryFile.otherVersion':
    'El glosario tiene la versión «{found}», y este programa lee la versión {version}. Actualice el programa.',
  'glossaryFile.notLanguage':
    'Se encontró «{found}» bajo «{term}». Se esperaba un idioma, como «es».',
  'glossaryFile.noPreferred': 'Este idioma no tiene la forma «preferred». Añádala.',
  'glossaryFile.rightAndWrong':
    '«{form}» figura como forma correcta y también como desaconsejada. Quite una de las dos.',
  'glossaryFile.badForm': 'Una forma es una palabra o una frase de {limit} caracteres como máximo.',
  'glossaryFile.severalForms':
    '«{form}» parece contener varias formas. Escríbalas como [una, otra], con comas ASCII.',
  'glossaryFile.alias': 'El glosario no admite alias de YAML. Escriba el texto completo.',
  'glossaryFile.notText':
    'Aquí se esperaba texto. Ponga entre comillas el texto que contenga «: » o corchetes.',
  'glossaryFile.fileNotMap': 'El glosario debe contener líneas «nombre: valor», sin guiones.',
  'glossaryFile.termsNotMap': '«terms» debe contener líneas «nombre: valor», sin guiones.',
  'glossaryFile.termNotMap':
    'El término «{term}» debe contener líneas «nombre: valor», sin guiones.',
  'glossaryFile.languageNotMap':
    'Un idioma de un término debe contener líneas «nombre: valor», sin guiones.',
  'glossaryFile.twice': '«{name}» aparece dos veces. Combine las dos entradas.',
  'glossaryFile.unknownKey': 'Clave desconocida «{name}». Use una de estas: {keys}.',

  'recordFile.conflict':
    'Este registro de sincronización contiene un conflicto de fusión. Ejecute `payoff accept --resolve` sobre su traducción.',
  'recordFile.newer':
    'Este registro de sincronización tiene la versión {found}, y este payoff lee hasta la versión {version}. Actualice payoff.',
  'recordFile.empty': 'Este registro de sincronización está dañado: está vacío.',
  'recordFile.notJson': 'Este registro de sincronización está dañado: no es JSON válido.',
  'recordFile.notObject': 'Este registro de sincronización está dañado: no es un objeto JSON.',
  'recordFile.noVersion':
    'Este registro de sincronización está dañado: le falta "version": {version}.',
  'recordFile.noEntries':
    'Este registro de sincronización está dañado: no tiene la lista «entries».',
  'recordFile.unknownField':
    'Este registro de sincronización está dañado: tiene el campo desconocido {field}.',
  'recordFile.entryNotObject':
    'Este registro de sincronización está dañado: la entrada {entry} no es un objeto.',
  'recordFile.entryUnknownField':
    'Este registro de sincronización está dañado: la entrada {entry} tiene el campo desconocido {field}.',
  'recordFile.entryBadField':
    'Este registro de sincronización está dañado: la entrada {entry} no tiene un campo «{field}» válido.',
  'recordFile.markersOutOfOrder':
    'Este registro de sincronización está dañado: sus marcas de conflicto están desordenadas.',
  'recordFile.conflictOpen':
    'Este registro de sincronización está dañado: tiene un conflicto que nunca se cierra.',
  'recordFile.tooDeep':
    'Aquí los corchetes y las llaves de este registro de sincronización superan el límite de {limit} niveles de anidamiento.',
  'recordFile.restore':
    'Recupérelo del control de versiones, o bórrelo y vuelva a ejecutar `payoff accept`.',

  'catalogFile.unknownEncoding':
    'Este archivo declara la codificación «{encoding}», que payoff no conoce. Guárdelo como UTF-8.',
  'catalogFile.notInEncoding':
    'Este archivo declara la codificación {encoding}, y esta línea no es {encoding} válido. Declare su codificación real o guárdelo como UTF-8.',
  'catalogFile.notUtf8':
    'Este archivo no declara su codificación, y esta línea no es UTF-8. Declare la codificación o guárdelo como UTF-8.',
  'catalogFile.maybeUtf8':
    'Este archivo declara la codificación {encoding}, pero su texto parece ser UTF-8. Guárdelo como UTF-8 y declare aquí UTF-8.',
  'catalogFile.openString':
    'Este archivo no es PO válido. Una cadena de esta línea no está cerrada. Termínela con comillas.',
  'catalogFile.badKeyword':
    'Este archivo no es PO válido. «{keyword}» no es una palabra clave. Dentro de una cadena, escriba las comillas como \\".',
  'catalogFile.duplicate':
    'Este archivo no es PO válido. La entrada «{entry}» aparece dos veces. Borre una.',
  'catalogFile.wrongForms':
    'Este archivo no es PO válido. La entrada «{entry}» tiene un número incorrecto de líneas msgstr o msgid_plural. Déjele un msgid y un msgstr.',
  'catalogFile.noMsgstr': 'Este archivo no es PO válido. A una entrada le falta su msgstr.',
  'catalogFile.notXml': 'Este archivo no es XML bien formado: {cause}',
  'catalogFile.notXliff2':
    'Este archivo no es XLIFF 2. Guárdelo con su herramienta en la versión 2.0, o use PO.',
  'catalogFile.notOneFile':
    'Se esperaba un solo <file>, como el que `payoff export` escribe para un artículo.',
  'catalogFile.badCodePoint': 'Este <cp> no designa ningún carácter. Corrija su atributo hex.',
  'catalogFile.placeholder':
    '<{name}> oculta texto que se perdería. Ponga en su lugar el propio Markdown.',
  'catalogFile.tooDeep':
    'Aquí los elementos superan el límite de {limit} niveles de anidamiento. Reduzca los niveles.',
  'structure.heading': 'un encabezado',
  'structure.aside': 'un recuadro',
  'structure.alert': 'un aviso',
  'structure.id': 'un identificador explícito',
  'structure.lost':
    'El original tiene {what}, «{expected}», y la traducción no. Escríbalo igual que en el original.',
  'structure.changed':
    'El original tiene {what}, «{expected}», y la traducción tiene «{found}». Es sintaxis, así que no se cambia.',
  'structure.footnotes':
    'Llamadas a notas al pie: el original tiene {expected} y la traducción {found}. Reponga la que falta.',
  'structure.images':
    'Imágenes: el original tiene {expected} y la traducción {found}. Reponga la que falta.',
  'structure.code':
    'La traducción perdió o cambió el código `{expected}`. Traduzca solo sus comentarios y cadenas.',
  'structure.codeBlock':
    'El original tiene aquí un bloque de código, y la traducción no. Reponga sus delimitadores.',
  'structure.placeholder':
    '«{found}» es un marcador que dejó una herramienta de traducción. Reponga lo que el original tiene ahí.',
};
