import type { Translated } from '../../template.ts';
import type { editors as english } from '../en/editors.ts';

export const editors: Translated<typeof english> = {
  'help.lsp': 'Ejecuta el servidor de lenguaje para un editor, por la entrada y la salida estándar',
  'flag.stdio': 'No cambia nada. Muchos editores lo añaden',
  'quickFix.replace': 'Cambiar «{old}» por «{replacement}»',
  'quickFix.insert': 'Insertar «{replacement}»',
  'quickFix.remove': 'Quitar «{old}»',
  'quickFix.correct': 'Corregirlo como indica el mensaje',
  'quickFix.accept': 'Aceptar este párrafo como actualizado',
  'quickFix.silence': 'Silenciar {rule} aquí',
  'lsp.solving': 'Esto todavía se está resolviendo. Puede seguir escribiendo.',
  'lsp.failed': 'No se pudo comprobar este archivo: {cause}',
  'lsp.outOfMemory': 'Necesita demasiada memoria. Divídalo en archivos más pequeños.',
  'lsp.outdatedFix':
    'El texto ha cambiado, así que no se aplicó la corrección rápida. Vuelva a pedirla.',
  'lsp.cannotWrite': 'No se pudo escribir el registro de sincronización {path}: {cause}',
  'hover.right': 'Esta afirmación es correcta: {answer}.',
  'hover.answer': 'La respuesta es {answer}.',
  'hover.slow': 'Esto requiere una búsqueda larga. Los diagnósticos indicarán si es incorrecto.',
  'hover.brief': 'Esta vista solo hace una búsqueda breve. «payoff solve» llega más lejos.',
  'hover.source': 'Ahora el original dice:',
  'siteEditor.unknownFile':
    'El editor solo conoce los archivos que el sitio ya usa. Si este está en el repositorio, el enlace es correcto.',
};
