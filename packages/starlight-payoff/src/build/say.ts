import { word, type Message } from '@payoffwiki/messages';

/** Words a message for the terminal, in the language that the `payoff` command uses. */
export function say(message: Message): string {
  return word(message, process.env['PAYOFF_LANG']);
}
