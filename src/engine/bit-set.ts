import { int32s } from './scratch.ts';

// A set of small numbers, one bit each. Listing it is a sort that needs no comparisons.

export const bitSet = (size: number) => int32s(Math.ceil(size / 32));

export function add(bits: Int32Array, member: number) {
  bits[member >>> 5]! |= 1 << (member & 31);
}

export const has = (bits: Int32Array, member: number) => (bits[member >>> 5]! & (1 << (member & 31))) !== 0;

export function addAll(bits: Int32Array, members: Int32Array) {
  for (let i = 0; i < members.length; i++) add(bits, members[i]!);
}

/** Writes the members into a list, ascending, and returns their number. */
export function listMembers(bits: Int32Array, list: Int32Array) {
  let found = 0;
  for (let word = 0; word < bits.length; word++) {
    for (let rest = bits[word]!; rest !== 0; rest &= rest - 1)
      list[found++] = word * 32 + 31 - Math.clz32(rest & -rest);
  }
  return found;
}

/** Ascending. Passing their number, if it is known, saves counting them. */
export function membersOf(bits: Int32Array, count = countOf(bits)) {
  const members = int32s(count);
  listMembers(bits, members);
  return members;
}

export function countOf(bits: Int32Array) {
  let count = 0;
  for (let word = 0; word < bits.length; word++) {
    // Adds neighbouring bits, then pairs, then all the nibbles.
    const pairs = bits[word]! - ((bits[word]! >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
