import { excerpt, type Message } from '@payoffwiki/messages';
import type { Glossary } from '@payoffwiki/translation';
import { proseIssues } from '@payoffwiki/translation/internal';
import { parseDocument, type Document } from '@payoffwiki/workspace';
import { escapeBlockMarkers } from '../edit/segment-text.ts';
import type { Masked } from './mask.ts';
import type { Languages } from './question.ts';

/** Formulas and links need no rule, since their tokens must come back. */
const RULES = ['number-mismatch', 'term'];

/** How a model opens or closes its answer, in the languages that it is most likely to use. */
export const CHATTER: RegExp =
  /translat|traduc|tradu[çz]|übersetz|перево|翻译|翻譯|译文|譯文|翻訳|\b(?:sure|certainly|of course|here is|here's|here you|claro|por supuesto|aqu[ií] (?:tienes?|está)|voici)(?![\p{L}])|好的|以下是/iu;
const OFFER =
  /\b(?:let me know|hope this helps|av[ií]same|espero que (?:te|le|esto))\b|希望(?:这|对)/i;
/** A model declines in English, whatever language it was asked for. */
const REFUSAL = /^(?:I(?:['’]m| am) (?:sorry|unable)|I can(?:not|['’]t)|I apologi[sz]e|As an AI)\b/;
const WRAPPED = /^["“«「].*["”»」]$/s;

/** Checks an engine's answer with the rules that a person's translation gets. */
export function review(
  passage: Masked,
  answer: string,
  languages: Languages,
  glossary: Glossary | undefined,
): Message | undefined {
  const isRefusal =
    REFUSAL.test(answer.trim()) && !REFUSAL.test(passage.text) && !/^en\b/.test(languages.target);
  const remark = isRefusal ? answer.trim() : remarkIn(answer.trim(), passage.text);
  if (remark !== undefined) return { key: 'engine.remark', values: { text: excerpt(remark) } };
  const read = (text: string, language: string): Document =>
    parseDocument('', escapeBlockMarkers(passage.inert(text.replace(/\s+/g, ' ').trim())), {
      language,
    });
  const [source, translation] = [
    read(passage.text, languages.source),
    read(answer, languages.target),
  ];
  const pairs = [{ source: source.segments, translation: translation.segments }];
  const issues = proseIssues(translation, {
    glossary,
    source: { language: languages.source, pairs },
  });
  const issue = issues.find(({ rule }) => RULES.includes(rule));
  return issue && { key: 'engine.brokeRule', values: { rule: issue.rule, finding: issue.message } };
}

/** Words of the engine's own. The text went out as one line, so its translation is one paragraph. */
function remarkIn(answer: string, text: string): string | undefined {
  const [first = '', ...others] = answer.split(/\n\s*\n|(?<=[:：])[ \t]*\r?\n/);
  if (others.length > 0 && colonsIn(first) > colonsIn(text)) return first;
  if (/\n\s*\n/.test(answer)) return CHATTER.test(first) ? first : others.at(-1);
  const opening = /^[^:：]{1,100}[:：]/.exec(answer)?.[0];
  if (opening && colonsIn(answer) > colonsIn(text) && CHATTER.test(opening) && !CHATTER.test(text))
    return opening;
  if (OFFER.test(answer) && !OFFER.test(text) && !/\bhope\b/i.test(text))
    return answer.slice(answer.search(OFFER));
  return WRAPPED.test(answer) && !/["“«「'‘]/.test(text) ? answer[0] : undefined;
}

function colonsIn(text: string): number {
  return text.match(/[:：]/g)?.length ?? 0;
}
