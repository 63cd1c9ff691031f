import type { Translated } from '../../template.ts';
import type { markdown as english } from '../en/markdown.ts';

export const markdown: Translated<typeof english> = {
  'limit.article': 'Este artículo tiene {bytes} bytes y el límite es de 5 MB. Divídalo.',
  'limit.frontMatter': 'El front matter supera el límite de 30 000 caracteres. Acórtelo.',
  'limit.formula': 'Esta fórmula supera el límite de 100 000 caracteres. Divídala.',
  'limit.bars': 'Esta fila supera el límite de 2000 barras. Divida la tabla.',
  'limit.block': 'Este bloque supera el límite de 200 000 líneas. Divídalo.',
  'limit.quotation': 'Esta cita supera el límite de 10 000 líneas. Divídala.',
  'limit.listItem': 'Este elemento de lista supera el límite de 10 000 líneas. Divídalo.',
  'limit.footnote': 'Esta nota al pie supera el límite de 10 000 líneas. Divídala.',
  'limit.aside': 'Este recuadro supera el límite de 10 000 líneas. Divídalo.',
  'limit.deepContainers':
    'Aquí hay más de 100 niveles de citas o listas, que es el límite. Reduzca el anidamiento.',
  'limit.deepAsides':
    'Aquí hay más de 100 niveles de recuadros, que es el límite. Reduzca el anidamiento.',
  'limit.deepEmphasis':
    'Aquí hay más de 100 niveles de marcas de énfasis, que es el límite. Reduzca el anidamiento.',
  'limit.deepBrackets':
    'Aquí hay más de 100 niveles de corchetes o llaves, que es el límite. Reduzca el anidamiento.',
  'limit.deepElements':
    'Aquí hay más de 100 niveles de elementos, que es el límite. Reduzca el anidamiento.',
  'limit.deepFormula':
    'Aquí hay más de 100 niveles de partes de la fórmula, que es el límite. Reduzca el anidamiento.',
  'limit.pairedMarks':
    'Este párrafo supera el límite de 10 000 marcas de énfasis y corchetes. Divídalo con líneas en blanco.',
  'limit.marks': 'Este párrafo supera el límite de 50 000 marcas. Divídalo con líneas en blanco.',
  'limit.openMarks':
    'Este párrafo tiene demasiadas marcas que se abren y no se cierran. Divídalo con líneas en blanco.',

  'formula.cannotTypeset':
    'No se puede componer la fórmula «{formula}». KaTeX indica: «{cause}». {advice}',
  'formula.refused': 'No se puede componer esta fórmula. {cause}',
  'formula.writeClaim': 'En una fórmula, escriba la afirmación así: {example}.',
  'formula.useMarkdown':
    'Una fórmula no puede contener enlaces, imágenes ni HTML. Escríbalos en Markdown, fuera de la fórmula.',
  'formula.noReferences':
    'Esta fórmula no puede remitir a una etiqueta. Escriba la referencia en el texto, o el número que {tag} dio a la otra fórmula.',
  'formula.checkSpelling': 'Revise cómo está escrito o, si es una palabra, use {text} o {name}.',
  'formula.display': 'Ponga la fórmula entre $$ y $$, en líneas aparte.',
  'formula.groupScripts': 'Agrupe los índices con llaves, como en {example}.',
  'formula.escapeSign': 'Ponga una barra invertida delante del signo.',
  'formula.closeEach': 'Cierre cada fórmula y escriba el signo de dólar como \\$.',
  'formula.pairLeft': 'Ponga un \\right por cada \\left.',
  'formula.pairBraces':
    'Compruebe que cada llave tenga su pareja y escriba el signo de porcentaje como \\%.',
  'formula.correct': 'Corrija el TeX.',
  'formula.percent':
    'En una fórmula, % inicia un comentario y oculta el resto de la línea. Para un porcentaje, escriba \\%.',
  'formula.unclosed':
    'Esta fórmula no se cierra, así que absorbe el texto que sigue. Termínela con $$.',
  'formula.brackets':
    'Markdown lee {written} como texto entre paréntesis o corchetes. Para una fórmula, escriba {wanted}. Para texto, quite la barra invertida del cierre.',

  'fence.textAfter':
    'No se lee «{text}» tras la apertura del bloque. Ponga los ajustes dentro del bloque, como en «id: red-blue».',
  'fence.misnamed':
    'Este bloque se llama «{name}», así que su juego no se comprueba. ¿Quiso decir «payoff»?',

  'inline.languageOfMessages': 'es',
  'inline.noBlockAbove':
    'No hay ningún bloque payoff encima de la afirmación «{claim}». Póngala debajo de su bloque o nombre el bloque: {named}.',
  'inline.unknownId': 'Ningún bloque payoff de esta página tiene el id «{id}».',
  'inline.addId': 'Añada «id: {id}» al bloque.',
  'inline.twoGamesAbove':
    'Hay dos juegos distintos seguidos encima de la afirmación «{claim}», que toma su respuesta del último. Escriba la respuesta en la afirmación o nombre el bloque: {named}.',
  'inline.otherGame':
    'En el original, la afirmación «{claim}» trata del bloque de la línea {line}. Aquí está debajo de otro juego y mostraría la respuesta de ese juego. Ponga su bloque encima o nombre el bloque: {named}.',
  'inline.maybeOtherGame':
    'Puede que la afirmación «{claim}» esté debajo de un juego equivocado: el original tiene una así sobre el bloque de la línea {line}. Nombre el bloque al que se refiere, como en {named}.',
  'inline.answerOutside':
    'La página iguala este número a la afirmación de al lado. Ponga el número dentro de la afirmación.',
  'inline.roughlyOutside':
    'Este número está fuera de la afirmación y no es su respuesta redondeada. Póngalo dentro de la afirmación para que se compruebe.',

  'unchecked.mistyped':
    '`{code}` no se lee como una afirmación, así que no se comprueba. Escriba `{intended}`.',
  'unchecked.unclosed':
    'Esta afirmación no se comprueba porque falta su acento grave de cierre o ha quedado separado. En una tabla, escriba su barra como \\| o «vs».',
  'unchecked.wideBackticks':
    'Esta afirmación lleva acentos graves de ancho completo (｀), así que no se comprueba. Use los normales (`).',
  'unchecked.inQuotes':
    'Esta afirmación está entre comillas, así que no se comprueba. Póngala entre acentos graves (`).',
  'unchecked.misshapen':
    'Esto parece una afirmación, pero no está escrito como tal y no se comprueba. Escríbala como `payoff: …` o `payoff ID: …`, entera entre un solo par de acentos graves.',
  'unchecked.noBackticks':
    'Esto parece una afirmación, pero es texto normal y no se comprueba. Póngala entre acentos graves (`) y revise que los anteriores estén emparejados.',
  'unchecked.outsideFormula':
    '{tex} solo funciona en una fórmula, así que esta afirmación no se comprueba. Póngala entre signos de dólar o escriba `payoff: …`.',
  'unchecked.texInCode':
    '{tex} solo funciona en una fórmula y aquí es código, así que esta afirmación no se comprueba. Póngala entre signos de dólar, sin acentos graves, o escriba `payoff: …`.',
  'unchecked.inFormula':
    'Esta afirmación está dentro de una fórmula, así que no se comprueba. Escríbala como {tex} o cierre antes la fórmula.',
  'unchecked.afterOpening':
    'Esta afirmación está en la línea que abre la fórmula, donde no se lee. Pásela a la línea siguiente.',
  'unchecked.inLongerCode':
    'Esta afirmación forma parte de un fragmento de código más largo, así que no se comprueba. Póngala entre sus propios acentos graves.',
  'unchecked.indented':
    'Este texto tiene una sangría de cuatro espacios, así que Markdown lo muestra como código y no se comprueba. Quite la sangría.',
  'unchecked.unclosedFence':
    'Este bloque de código no se cierra, así que las afirmaciones y los bloques que siguen se muestran como código y no se comprueban. Añada su línea de cierre.',
  'unchecked.unnamedFence':
    'Este bloque no tiene nombre, así que sus afirmaciones no se comprueban. Escriba «payoff» tras las marcas de apertura, o «text» para mostrarlo tal cual.',
  'unchecked.notFence':
    'Esto no abre un bloque, así que su juego no se comprueba. Empiece una línea nueva con tres acentos graves normales: ```payoff.',
  'unchecked.outsideBlock':
    'Esta línea solo funciona dentro de un bloque payoff, así que no se comprueba. Llévela al bloque o escriba `payoff: …`.',
  'unchecked.inBlock':
    'Dentro de un bloque esto es texto normal, así que la afirmación no se comprueba. Escríbala como una línea «expect» o llévela al texto.',
  'unchecked.inHtml':
    'Dentro del HTML no se lee Markdown, así que esto no se comprueba. Deje una línea en blanco tras la etiqueta de apertura.',
  'unchecked.formulaInHtml':
    'Dentro del HTML no se lee Markdown, así que esta fórmula no se compone ni se comprueba. Deje una línea en blanco tras la etiqueta de apertura.',
  'unchecked.inUnclosedHtml':
    'Más arriba hay un comentario o un elemento HTML sin cerrar, así que esto no se comprueba. Ciérrelo.',
  'unchecked.inFrontMatter':
    'El front matter es texto normal, así que esta afirmación no se comprueba. Llévela al cuerpo del artículo.',
  'unchecked.inImage':
    'La descripción de una imagen es texto normal, así que esta afirmación no se comprueba. Llévela al cuerpo del artículo.',
  'unchecked.inLink':
    'La dirección y el título de un enlace son texto normal, así que esta afirmación no se comprueba. Llévela al cuerpo del artículo.',
  'unchecked.inMarkup':
    'Esta afirmación está en un nombre o un atributo, así que no se comprueba. Llévela al cuerpo del artículo.',
};
