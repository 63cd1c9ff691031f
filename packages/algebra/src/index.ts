export { letterName } from './letters.ts';
export { Polynomial } from './polynomial.ts';
export { Quotient } from './quotient.ts';
export { readExpression } from './read-expression.ts';
export { typedTex } from './typed-tex.ts';
export { writeTex, writeText } from './write.ts';
