import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { NOTICES_FILE } from './notices.ts';
import { withFilePolicy } from './policy.ts';

/** Finishes the page once everything is inlined in it. It takes its notices from the site, built beside it. */
export function finishSingleFile(): Plugin {
  let site: string;
  return {
    name: 'finish-single-file',
    enforce: 'post',
    configResolved: ({ build }) => void (site = build.outDir),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { 'index.html': page, ...others } = bundle;
        if (page?.type !== 'asset' || Object.keys(others).length > 0)
          this.error(`Not inlined: ${Object.keys(others).join(', ')}`);
        const notices = readFileSync(join(site, NOTICES_FILE), 'utf8')
          .slice(1)
          .replace(/--(!?)>/g, '--$1 >');
        const source = `${withFilePolicy(String(page.source))}<!--\n${notices}-->\n`;
        delete bundle['index.html'];
        this.emitFile({ type: 'asset', fileName: 'softbool.html', source });
      },
    },
  };
}
