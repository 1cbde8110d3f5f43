import { fraction, innerProduct, products, relative } from './arithmetic.ts';
import { defineModel } from './model.ts';

/** The vector space model. Its operands arrive already divided by the document's norm. */
export const cosine = defineModel({
  id: 'cosine',
  kind: 'terms',
  reads: 'unitWeight',
  queryWeights: 'own',
  parameters: [],
  operator({ weights }) {
    const q = relative(weights);
    return innerProduct(q, Math.hypot(...q));
  },
  formula: (worked) => ({
    general: String.raw`\frac{\sum q_i\,d_i/\lVert d\rVert}{\lVert q\rVert}`,
    filled: fraction(
      products(worked, worked.d).join('+'),
      String.raw`\sqrt{${worked.weights.map((weight) => `${worked.n(weight)}^2`).join('+')}}`,
    ),
  }),
});
