import type { Translated } from '../../template.ts';
import type { preview as english } from '../en/preview.ts';

export const preview: Translated<typeof english> = {
  'preview.note': 'Nota',
  'preview.tip': 'Consejo',
  'preview.caution': 'Precaución',
  'preview.danger': 'Peligro',
  'preview.solving': 'Resolviendo los juegos…',
  'preview.failed':
    'Payoff Wiki no pudo dibujar esta página: {cause}. Edite la página para intentarlo de nuevo.',
};
