// A browser may block its storage, and then even naming `localStorage` throws. It may also be full.

export function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether it worked. */
export function storeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Another tab may change the storage, and so may the pages between leaving this one and going Back. */
export function watchStorage(listener: () => void): void {
  addEventListener('storage', listener);
  addEventListener('pageshow', listener);
}
