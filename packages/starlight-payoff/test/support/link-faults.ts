import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuiltSite } from './built-sites.ts';

function valuesOf(attributes: string, html: string): string[] {
  const pattern = new RegExp(`<[^<>]*?\\s(?:${attributes})="([^"]*)"`, 'g');
  return [...html.matchAll(pattern)].map(([, value]) => value!);
}

/** Dead links, anchors and icons, repeated ids, and stand-ins that were left in a page. */
export function faultsOf({ dist, base }: BuiltSite): string[] {
  const names = readdirSync(dist, { recursive: true, encoding: 'utf8' });
  const pages = new Map(
    names
      .filter((name) => /(?:index|404)\.html$|icons\.svg$/.test(name))
      .map((name) => [join(dist, name), readFileSync(join(dist, name), 'utf8')]),
  );
  const ids = new Map([...pages].map(([file, html]) => [file, valuesOf('id', html)]));
  return [...pages].flatMap(([file, html]) => {
    const versions = [...html.matchAll(/<link rel="alternate" hreflang="[^"]*" href="([^"]*)"/g)];
    const addresses = [
      ...valuesOf('href|src|xlink:href', html),
      ...versions.map(([, url]) => new URL(url!).pathname),
    ];
    const dead = addresses.filter((address) => {
      if (/^[a-z]+:/.test(address)) return false;
      const [path = '', anchor = ''] = address.split('#').map(decodeURIComponent);
      if (path && !path.startsWith(`${base}/`)) return true;
      const target = path
        ? join(dist, path.slice(base.length).replace(/\/$/, '/index.html'))
        : file;
      const isScripted = /^(?:$|_\d+$|game=)/.test(anchor) || path.endsWith('/edit/');
      return !existsSync(target) || !(isScripted || ids.get(target)?.includes(anchor));
    });
    const repeated = ids.get(file)!.filter((id, at, all) => all.indexOf(id) !== at);
    const left = html.match(/[\ufdd0\ufdd1]|%EF%B7%9|payoff-template|<payoff-place/g) ?? [];
    return [...dead, ...repeated, ...left].map((fault) => `${file}: ${fault}`);
  });
}
