export type { Claim } from './claim.ts';
export { isClaimName } from './forms.ts';
export { readClaim } from './read-claim.ts';
export { rewriteClaim } from './rewrite-claim.ts';
export { writeName } from './write-name.ts';
