import { encode } from 'uqr';
import { tag } from '../../ui/picture/markup.ts';

/** What the largest QR code holds. */
export const MOST_BYTES = 2953;
/** The light margin that scanners need, in squares. */
const QUIET_ZONE = 4;
const SQUARE = 12;
/** Past this version the squares are too small to scan across a room. */
const DENSE_VERSION = 15;

/** A link as a QR code in SVG, always dark on light; nothing if it is too long. */
export function qrCode(link: string) {
  if (new TextEncoder().encode(link).length > MOST_BYTES) return undefined;
  const { data, size, version } = encode(link, { border: QUIET_ZONE, boostEcc: true });
  const d = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: size * SQUARE,
      height: size * SQUARE,
      viewBox: `0 0 ${size} ${size}`,
      'shape-rendering': 'crispEdges',
    },
    tag('rect', { width: size, height: size, fill: '#fff' }) + tag('path', { d }),
  );
  return { svg, isDense: version > DENSE_VERSION };
}
