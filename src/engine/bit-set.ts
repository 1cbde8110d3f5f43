import { int32s } from './scratch.ts';

// A set of small numbers, one bit each. Listing it is a sort that needs no comparisons.

export const bitSet = (size: number) => int32s(Math.ceil(size / 32));

export function addAll(bits: Int32Array, members: Int32Array) {
  for (let i = 0; i < members.length; i++) bits[members[i]! >>> 5]! |= 1 << (members[i]! & 31);
}

/** Ascending. Passing their number, if it is known, saves counting them. */
export function membersOf(bits: Int32Array, count = countOf(bits)) {
  const members = int32s(count);
  for (let word = 0, found = 0; found < count; word++) {
    for (let rest = bits[word]!; rest !== 0; rest &= rest - 1)
      members[found++] = word * 32 + 31 - Math.clz32(rest & -rest);
  }
  return members;
}

function countOf(bits: Int32Array) {
  let count = 0;
  for (let word = 0; word < bits.length; word++)
    for (let rest = bits[word]!; rest !== 0; rest &= rest - 1) count++;
  return count;
}
