import type { Code } from '../problems.ts';
import { headOf } from './lines.ts';
import { extensionOf } from './names.ts';
import type { InputFile } from './types.ts';

/** A file's first bytes in hexadecimal, to test for a signature. */
export const signatureOf = (bytes: Uint8Array) =>
  Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The container of Office files before 2007, and of any Office file with a password. */
const OLD_OFFICE = /^d0cf11e0/;

const SIGNATURES: [Code, RegExp][] = [
  ['fileIsPdf', /^255044462d/],
  // Rich Text Format
  ['fileIsWord', /^7b5c727466/],
  // PNG, JPEG, GIF, TIFF in both byte orders, WebP, HEIC and AVIF, BMP
  [
    'fileIsImage',
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|.{8}66747970(6865|6176|6d69)|424d.{8}0{8})/,
  ],
  // 7-Zip, RAR, bzip2, xz, Zstandard, compress
  ['fileIsOtherArchive', /^(377abcaf|526172211a|425a683.314159|fd377a58|28b52ffd|1f9d)/],
];

/** What a file is, when its first bytes show that it is in no format of ours. */
export function foreignBytes({ name, bytes }: InputFile): Code | undefined {
  const signature = signatureOf(bytes);
  if (!OLD_OFFICE.test(signature)) return SIGNATURES.find(([, pattern]) => pattern.test(signature))?.[0];
  return /^(doc|ppt)/.test(extensionOf(name)) ? 'fileIsWord' : 'fileIsOtherSpreadsheet';
}

/** The same for a zip file that is really one document, by the paths inside it. */
export function foreignPackage(name: string, paths: string[]): Code | undefined {
  const has = (path: string) => paths.includes(path);
  const isOpenOrApple =
    (has('mimetype') && paths.some((path) => path.startsWith('META-INF/'))) || has('Index/Document.iwa');
  if (has('xl/workbook.bin') || (isOpenOrApple && /^(ods|numbers)$/.test(extensionOf(name))))
    return 'fileIsOtherSpreadsheet';
  return isOpenOrApple || has('word/document.xml') || has('ppt/presentation.xml') ? 'fileIsWord' : undefined;
}

const TEXT_SIGNATURES: [Code, RegExp][] = [
  ['fileIsImage', /^\s*(<\?xml[^>]*>\s*)?<svg\b/],
  ['fileIsWebPage', /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b/i],
  [
    'fileIsOtherReferences',
    /^@(article|book|in[a-z]+|misc|[a-z]+thesis|techreport) ?\{[^\s,]*,|^FN (Clarivate|Thomson|ISI)|^%0 \w.*\n%[A-Z] |<PubmedArticleSet>/im,
  ],
  ['fileIsXml', /^\s*<\?xml\b/],
  ['fileIsRun', /^(\S+[ \t]+Q0([ \t]+\S+){4}\s+){2}/],
];

/** The same for text that would only make nonsense as plain text or as a table. */
export const foreignText = (text: string) =>
  TEXT_SIGNATURES.find(([, pattern]) => pattern.test(headOf(text)))?.[0];

/** A lesson or a student's answers are JSON too, and would pass for a list of documents. */
export function foreignOfOurs(text: string): Code | undefined {
  const kind = /^\s*\{/.test(text) && /[{,]\s*"softbool(Lesson|Answers)"\s*:/.exec(text)?.[1];
  return kind === 'Lesson' ? 'fileIsLesson' : kind === 'Answers' ? 'fileIsAnswers' : undefined;
}

/** A stray control character is a blemish; many are the mark of a file that is not text. */
export function isBinary(text: string) {
  const head = headOf(text);
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, head.length / 50);
}
