import { sentences, type ContentError, type Message } from '@payoffwiki/messages';
import { faultsIn, type Input } from './input.ts';

export function notAGame(input: Input, kind: Message): ContentError {
  const message = sentences(kind, { key: 'kind.needsGame' }, { key: 'kind.importFirst' });
  return faultsIn(input, [{ rule: 'bad-block', message, start: 0, end: 0 }]);
}
