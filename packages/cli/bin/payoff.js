#!/usr/bin/env node
import module from 'node:module';

// From version 22, Node can keep compiled code between runs. That covers what is imported later.
module.enableCompileCache?.();
const { main } = await import('../dist/main.js');

await main(process.argv.slice(2));
