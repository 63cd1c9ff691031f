import type { Translated } from '../../template.ts';
import type { site as english } from '../en/site.ts';

export const site: Translated<typeof english> = {
  'site.checked': 'Comprobado: artículos {articles}, juegos {games}, afirmaciones {claims}.',
  'site.moreWarnings': {
    one: '`payoff check` muestra la advertencia.',
    other: '`payoff check` muestra las {count} advertencias.',
  },
  'site.error': '{place}: error {rule}',
  'site.warning': '{place}: advertencia {rule}',
  'site.notBuilt': {
    one: 'El contenido tiene 1 error, indicado arriba, así que no se generó el sitio.',
    other: 'El contenido tiene {count} errores, indicados arriba, así que no se generó el sitio.',
  },
  'site.published': 'El sitio está en {folder}',
  'site.frontMatter':
    'Starlight no puede usar este front matter. Sus ajustes se describen en {address}. Astro dice: {cause}',
  'site.contentHint':
    'CONTENT_DIR o la opción `content` indica una carpeta como `content`, que contiene `en/article.md`.',
  'site.basePath':
    'La ruta base es «{text}». Indique una ruta en ASCII y sin espacios, como /games.',
  'site.siteUrl': 'SITE_URL es «{text}». Indique una dirección completa, como https://example.org.',
  'site.noSiteUrl':
    'El sitio se genera para la ruta {base}, pero SITE_URL no tiene valor, así que sus enlaces canónicos y su mapa llevan a {address}. Antes de publicarlo, indique en SITE_URL, o en `site` de astro.config.js, una dirección como https://example.org.',
  'site.sideBySide': "La opción sideBySide es {text}. Indique 'all', 'source' o false.",
  'site.processor':
    'Su procesador de Markdown, {name}, se sustituye por unified(), y sus complementos y opciones no se usan. Los artículos se comprueban y se dibujan como árboles de remark, y Astro tiene un solo procesador para todo el proyecto. Indique en markdown.processor el procesador unified() de @astrojs/markdown-remark, con complementos de remark y rehype.',
  'site.editUrl':
    'La dirección de edición es «{text}». Indique una dirección completa, como https://example.org.',
  'site.rootLocale':
    'Cada idioma tiene su propia carpeta, así que ninguno es `root`. Use su código, por ejemplo `en`.',
  'site.trailingSlash':
    'Las direcciones de una wiki terminan en barra. Quite `build.format` y `trailingSlash` de la configuración de Astro.',
  'site.noLoader':
    'No se cargó ningún artículo. En `src/content.config.ts`, ponga `loader: payoffLoader()` en la colección `docs`.',
  'site.noPlugin':
    'payoffLoader() necesita starlightPayoff() entre los complementos de Starlight. Añádalo.',
  'site.encodingGuessed':
    'Este archivo no está en Unicode, así que se leyó como {encoding}. Si las letras se ven mal, guárdelo como UTF-8 y vuelva a abrirlo.',
  'site.encodingBadBytes':
    'Algunos bytes de este archivo no son {encoding} y se leyeron como «�». Guarde el archivo como UTF-8 y vuelva a abrirlo.',
  'site.noEditor':
    'El enlace a «{url}» lleva al editor, que está desactivado. Dé a starlightPayoff() la opción `editor: true` en `astro.config.js`, o quite el enlace.',
  'site.notDrawn': 'No se pudieron dibujar las páginas: {cause}',
};
