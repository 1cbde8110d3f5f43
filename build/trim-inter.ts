import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** As `src/ui/fonts.css` declares them. */
const WEIGHTS = { min: 400, max: 700 };

const isInter = ({ names }: { names: string[] }) => names.some((name) => /^inter-.*\.woff2$/.test(name));

/** Inter's files hold every weight from 100 to 900. Without those that no style uses they are a quarter smaller. */
export const trimInter = (): Plugin => ({
  name: 'trim-inter',
  // The hash is that of the whole font, so the name must tell a cache which part of it this is.
  outputOptions(options) {
    const usual = options.assetFileNames as string;
    const trimmed = usual.replace('[hash]', `${WEIGHTS.min}-${WEIGHTS.max}-[hash]`);
    return { ...options, assetFileNames: (asset) => (isInter(asset) ? trimmed : usual) };
  },
  async generateBundle(_options, bundle) {
    const options = { keepAllGlyphs: true, variationAxes: { wght: WEIGHTS } };
    for (const file of Object.values(bundle))
      if (file.type === 'asset' && isInter(file))
        file.source = await subsetFont(Buffer.from(file.source), '', options);
  },
});
