// Reads one file and solves it by backward induction. The time leaves out Node's start.
import { readFileSync } from 'node:fs';
import { readGame } from '@payoffwiki/notation';
import { analyseTree } from '@payoffwiki/solver/tree';

const start = performance.now();
const { tree } = readGame(readFileSync(process.argv[2], 'utf8')).tree;
const { payoffs } = analyseTree(tree).backwardInduction();
console.log(JSON.stringify({ ms: performance.now() - start, nodes: tree.nodes.length, payoffs }));
