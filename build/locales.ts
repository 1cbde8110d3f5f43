import optimizeLocales from '@react-aria/optimize-locales-plugin';
import { readdirSync } from 'node:fs';

const locales = readdirSync('src/content/locales').filter((name) => !name.includes('.'));

/** react-aria has its own strings in over thirty languages, and the page can ask only for ours. */
export const ownLocalesOnly = () => optimizeLocales.vite({ locales });
