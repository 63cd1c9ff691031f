import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import { store } from '../reading/current-store.ts';

// Only the development server has this route: a build copies the files.

// A browser sniffs the other kinds of image, but not SVG.
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.md': 'text/plain; charset=utf-8',
};

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(store.site().files).map((path) => ({ params: { path } }));

export const GET: APIRoute = ({ params: { path = '' } }) =>
  new Response(readFileSync(store.site().files[path]!), {
    headers: { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' },
  });
