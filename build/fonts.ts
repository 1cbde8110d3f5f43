import type { Plugin } from 'vite';

const OLDER_FORMAT = /,\s*url\([^)]+\.(woff|ttf)\)\s*format\([^)]+\)/g;

/** Font packages list WOFF and TrueType after WOFF2, which every browser that runs the page reads. */
export const woff2Only = (): Plugin => ({
  name: 'woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /node_modules.*\.css$/ },
    handler: (css) => ({ code: css.replace(OLDER_FORMAT, ''), map: null }),
  },
});
