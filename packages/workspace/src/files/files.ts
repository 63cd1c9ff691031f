/** All that a workspace knows of a disk. A path may be relative to the current folder. */
export interface Files {
  /** Follows symbolic links. It is undefined where nothing is there. */
  stat(path: string): Stat | undefined;
  read(path: string): Uint8Array;
  list(folder: string): Entry[];
  /** The absolute path with every symbolic link followed. The path must exist. */
  realPath(path: string): string;
}

export interface Stat {
  /** `other` is a pipe or a device, and `dead-link` is a symbolic link that leads nowhere. */
  readonly kind: 'file' | 'folder' | 'other' | 'dead-link';
  readonly size: number;
  readonly isLink?: boolean;
}

export interface Entry {
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'other' | 'link';
}
