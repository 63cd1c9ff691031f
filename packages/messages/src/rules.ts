export type Severity = 'error' | 'warning';

const ERRORS_PAGE = 'docs/rules.md';
const WARNINGS_PAGE = 'docs/translation-rules.md';
/** These warnings are not about translation or prose, so they stand with the errors. */
const WITH_ERRORS = [
  'unknown-directive',
  'duplicate-label',
  'unknown-citation',
  'bad-bibliography',
];

/** Every rule. An id is a promise: add ids, and never rename or remove one. */
const SEVERITIES = {
  'wrong-answer': 'error',
  'bad-claim': 'error',
  'bad-block': 'error',
  'ambiguous-number': 'error',
  'too-large': 'error',
  'bad-math': 'error',
  'broken-link': 'error',
  'game-mismatch': 'error',
  'bad-article': 'error',
  'bad-glossary': 'error',
  'bad-settings': 'error',
  'bad-record': 'error',
  'bad-catalog': 'error',
  'bad-plays': 'error',
  engine: 'error',
  'ambiguous-claim': 'warning',
  'unchecked-claim': 'warning',
  'doubtful-reading': 'warning',
  'wrong-math': 'warning',
  'unknown-directive': 'warning',
  'duplicate-label': 'warning',
  'unknown-citation': 'warning',
  'bad-bibliography': 'warning',
  'missing-text': 'warning',
  'extra-text': 'warning',
  duplicate: 'warning',
  untranslated: 'warning',
  stale: 'warning',
  'number-mismatch': 'warning',
  'math-mismatch': 'warning',
  'claim-mismatch': 'warning',
  'link-mismatch': 'warning',
  'structure-mismatch': 'warning',
  'orphan-record': 'warning',
  'markup-residue': 'warning',
  term: 'warning',
  'unbound-number': 'warning',
  'unused-ignore': 'warning',
} as const;

export type RuleId = keyof typeof SEVERITIES;

export interface RuleInfo {
  readonly severity: Severity;
  /** The section that explains the rule, as a path in the repository. */
  readonly docs: string;
}

export const RULES = Object.fromEntries(
  Object.entries(SEVERITIES).map(([id, severity]) => {
    const page = severity === 'error' || WITH_ERRORS.includes(id) ? ERRORS_PAGE : WARNINGS_PAGE;
    return [id, { severity, docs: `${page}#${id}` }];
  }),
) as Readonly<Record<RuleId, RuleInfo>>;

/** The rules that a `payoff-ignore` comment can silence. */
export const IGNORABLE: readonly string[] = Object.entries(SEVERITIES)
  .filter(([id, severity]) => severity === 'warning' && id !== 'unused-ignore')
  .map(([id]) => id);

export function isRuleId(name: string): name is RuleId {
  return Object.hasOwn(RULES, name);
}
