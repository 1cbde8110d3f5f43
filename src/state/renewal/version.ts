const PATIENCE = 10_000;

/** The name of the entry script changes whenever any file that it leads to does. */
const versionOf = (page: Document) =>
  page.querySelector('meta[name="application-name"][content="Softbool"]') &&
  page.querySelector('script[type="module"][src]')?.getAttribute('src');

/** Nothing in the single file, which has no parts to lose. */
export const runningVersion = () => versionOf(document);

/** The version that a reload would bring. Nothing if the host is out of reach, or answers with another page. */
export async function hostedVersion() {
  try {
    // This also puts the answer in the browser's cache.
    const response = await fetch(location.href, { cache: 'reload', signal: AbortSignal.timeout(PATIENCE) });
    return response.ok
      ? versionOf(new DOMParser().parseFromString(await response.text(), 'text/html'))
      : null;
  } catch {
    return null;
  }
}
