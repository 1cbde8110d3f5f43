import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const SHARED = [
  "default-src 'none'",
  // KaTeX writes style attributes, and CodeMirror a style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  // A user may ask for a collection from any address.
  "connect-src 'self' https: http:",
  "base-uri 'none'",
  "form-action 'none'",
];

const CHARSET = '<meta charset="utf-8" />';

/** A policy covers only what comes after it, so it goes first. */
const withPolicy = (html: string, own: string[]) =>
  html.replace(
    CHARSET,
    `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${[...SHARED, ...own].join('; ')}" />`,
  );

/** Not for the development server, which needs an inline script and a socket. */
export const sitePolicy = (): Plugin => ({
  name: 'site-policy',
  apply: 'build',
  transformIndexHtml: (html) => withPolicy(html, ["script-src 'self'", "worker-src 'self'"]),
});

/** Lets a page run the one script that it holds, and no other. */
export function withFilePolicy(html: string) {
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html)![1]!;
  const hash = createHash('sha256').update(script).digest('base64');
  return withPolicy(html, [`script-src 'sha256-${hash}'`, 'worker-src blob:']);
}
