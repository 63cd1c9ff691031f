export const SIDE_BY_SIDE = 'parallel';

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

export function pageAddress(base: string, folder: string, slug: string): string {
  return `${base}/${folder}/${slug && `${encodePath(slug)}/`}`;
}

export function fileAddress(base: string, path: string): string {
  return `${base}/files/${encodePath(path)}`;
}
