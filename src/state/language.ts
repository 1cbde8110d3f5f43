import i18next from 'i18next';
import { loadStrings, LOCALE_NAMES, LOCALES, type Locale } from '../content/locales/index.ts';
import { MESSAGES } from '../engine/problems.ts';
import { keptStore } from './browser-storage.ts';
import { useCollection } from './collections/open.ts';
import { dismiss, tell } from './messages.ts';
import { choice, formatParams, parseParams } from './params.ts';
import { setSetup, useSetup } from './setup.ts';

/** What the reader last chose from the menu, in this browser. */
const useChoice = keptStore<{ lang?: string }>('softbool-language', {});

/** The first language we have among the link's, the reader's earlier choice and the browser's. */
function wantedLanguage(linked: string | undefined) {
  const tags = [linked, useChoice.getState().lang, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return tags.map((tag) => choice(LOCALES)(String(tag))).find(Boolean) ?? 'en';
}

const isLoaded = (locale: string) => i18next.hasResourceBundle(locale, 'translation');

async function load(locale: Locale) {
  if (isLoaded(locale)) return;
  // The engine has its messages in English already, and a translation brings its own.
  i18next.addResourceBundle(locale, 'translation', { problems: MESSAGES, ...(await loadStrings(locale)) });
}

let latest: Locale | undefined;

/** Fetches a language if need be. The page keeps the one it has until then, and also if that fails. */
async function show(locale: Locale) {
  latest = locale;
  try {
    await load(locale);
  } catch {
    if (latest === locale) tell({ key: 'shell.languageFailed', values: { language: LOCALE_NAMES[locale] } });
    return;
  }
  if (latest !== locale) return;
  dismiss({ key: 'shell.languageFailed' });
  if (i18next.language !== locale) await i18next.changeLanguage(locale);
}

/** Shows the language that the page should open in. Failing that it is English, and failing that it rejects. */
export async function openLanguage() {
  const wanted = wantedLanguage(parseParams(location.hash).lang);
  await show(wanted);
  if (!isLoaded(wanted)) await load('en');
}

/** Keeps the language in step with the link. Returns a function that ends this. */
export const followLanguage = () =>
  useSetup.subscribe(({ lang }, before) => {
    if (lang !== before.lang) void show(wantedLanguage(lang));
  });

export function chooseLanguage(lang: Locale) {
  // Back should return to the language on screen, so the address that is left behind has to name it. While a
  // link's collection opens, no step is added to the history, and the address takes the new language instead.
  const addressed = useCollection.getState().work ? lang : i18next.language;
  history.replaceState(null, '', `#${formatParams({ ...parseParams(location.hash), lang: addressed })}`);
  useChoice.setState({ lang });
  setSetup({ lang });
  // The link may name it already, if fetching it failed before.
  void show(lang);
}
