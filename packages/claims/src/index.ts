export {
  checkClaim,
  checkExpects,
  claimsWithAnswer,
  isClaimName,
  judgeClaim,
  judgeLine,
  numeralOf,
  parseClaim,
  rewriteClaim,
  writeName,
  writeStatement,
} from '@payoffwiki/notation/internal';
export type {
  Answer,
  CheckedClaim,
  Claim,
  ClaimContext,
  ClaimKind,
  ClassName,
  Exact,
  Judgement,
  Notation,
  Numeral,
  ParsedClaim,
  Play,
  ProseNumber,
  Reason,
  Relation,
  Root,
  Statement,
} from '@payoffwiki/notation/internal';
export { exampleIssues } from './example-issues.ts';
export { viewMisfit, viewsThatFit } from './fit.ts';
