/** By the alphabet, either way, or by df, either way. */
export const TERM_ORDERS = ['az', 'za', 'common', 'rare'] as const;
export type TermOrder = (typeof TERM_ORDERS)[number];
