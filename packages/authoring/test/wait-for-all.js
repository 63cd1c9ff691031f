// Preloaded into the command. Before its first write, it waits until PARTY commands are that far.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { mkdir, mkdirSync, readdirSync } = fs;

// Taking the lock is the first thing that the writer does, and a lock is a folder.
fs.mkdir = (...args) => {
  mkdirSync(`.arrived/${process.pid}`, { recursive: true });
  if (readdirSync('.arrived').length === Number(process.env.PARTY)) mkdir(...args);
  else setTimeout(() => fs.mkdir(...args), 10);
};
syncBuiltinESMExports();
