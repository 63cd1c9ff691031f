import type { FileIssue } from '@payoffwiki/messages';
import type { Wiki } from '@payoffwiki/workspace';

/** Applies the `rules` of the wiki's `payoff.yaml`. */
export function withSeverities(issues: readonly FileIssue[], wiki: Wiki): FileIssue[] {
  const { rules } = wiki.settings.value;
  return issues.flatMap((issue) => {
    const severity = rules[issue.rule] ?? issue.severity;
    return severity === 'off' ? [] : { ...issue, severity };
  });
}
