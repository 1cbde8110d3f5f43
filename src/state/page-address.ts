import { keptStore } from './browser-storage.ts';

export const isOnDisk = () => location.protocol === 'file:';

/** Where the user of a copy on disk says that Softbool is on the web, as typed. */
export const useWebCopy = keptStore('softbool-web-copy', { address: '' });

const withoutLink = (address: string) => address.replace(/#.*/, '');

export function webAddress() {
  const address = String(useWebCopy.getState().address).trim();
  return /^https?:\/\//i.test(address) && URL.canParse(address)
    ? withoutLink(new URL(address).href)
    : undefined;
}

/** What a link for someone else begins with. A path on this disk would open for nobody, and may be private. */
export const pageAddress = () =>
  isOnDisk() ? (webAddress() ?? location.pathname.split('/').at(-1)!) : withoutLink(location.href);
