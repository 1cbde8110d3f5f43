import { float64s, int32s } from '../scratch.ts';
import { addAll, bitSet, membersOf } from '../bit-set.ts';
import { lowerBound } from '../lower-bound.ts';

/** One query term's values in the documents that hold it. */
export interface Column {
  /** Ascending. */
  documents: Int32Array;
  values: Float64Array;
}

/**
 * Documents with the same value for every query term share a profile, and a profile is scored once.
 * A short query has a few hundred profiles in any collection. Profile 0 is "none of the terms".
 */
export interface Profiles {
  columns: number;
  /** The documents that hold any of the terms, ascending, and the profile of each. */
  documents: Int32Array;
  profileOf: Int32Array;
  /** How many documents have each profile. */
  sizes: number[];
  /** Each profile's last cell. A cell is a value in a column, and points at the cell before it. */
  lastCell: number[];
  cells: { previous: number[]; column: number[]; value: number[] };
}

// Kept between calls, so that a query need not allocate by the size of the collection.
/** Each document's last cell; all zeros between calls. */
let cellOf = new Int32Array(0);
let table = new Int32Array(0);

/** Partition refinement: each column splits the groups of documents so far by its value. */
function refine(columns: Column[]) {
  const previousOf = [0];
  const columnOf = [0];
  const valueOf = [NaN];
  let holders = 0;
  for (let column = 0; column < columns.length; column++) {
    const { documents, values } = columns[column]!;
    const shift = Math.clz32(documents.length * 2 + 1);
    const mask = -1 >>> shift;
    if (table.length <= mask) table = new Int32Array(mask + 1);
    table.fill(0, 0, mask + 1);
    for (let i = 0; i < documents.length; i++) {
      const previous = cellOf[documents[i]!]!;
      const value = values[i]!;
      let slot = Math.imul(Math.imul(previous, 0x85ebca6b) ^ (value * 0x3fffffff), 0x9e3779b1) >>> shift;
      let cell;
      while ((cell = table[slot]!) !== 0 && (previousOf[cell] !== previous || valueOf[cell] !== value))
        slot = (slot + 1) & mask;
      if (cell === 0) {
        table[slot] = cell = previousOf.push(previous) - 1;
        columnOf.push(column);
        valueOf.push(value);
      }
      cellOf[documents[i]!] = cell;
      if (previous === 0) holders++;
    }
  }
  return { cells: { previous: previousOf, column: columnOf, value: valueOf }, holders };
}

export function profilesOf(columns: Column[], collectionSize: number): Profiles {
  if (cellOf.length < collectionSize) cellOf = new Int32Array(collectionSize);
  const { cells, holders } = refine(columns);
  const seen = bitSet(collectionSize);
  for (const column of columns) addAll(seen, column.documents);
  const documents = membersOf(seen, holders);

  const profileOf = int32s(holders);
  const profileOfCell = int32s(cells.previous.length);
  const sizes = [collectionSize - holders];
  const lastCell = [0];
  for (let i = 0; i < holders; i++) {
    const cell = cellOf[documents[i]!]!;
    cellOf[documents[i]!] = 0;
    if (profileOfCell[cell] === 0) {
      profileOfCell[cell] = lastCell.push(cell) - 1;
      sizes.push(0);
    }
    sizes[(profileOf[i] = profileOfCell[cell]!)]!++;
  }
  return { columns: columns.length, documents, profileOf, sizes, lastCell, cells };
}

/** The columns in which a row has a cell. It is 0 in the others. */
export interface Held {
  columns: Int32Array;
  count: number;
}

/** Takes a document's value for each of the query's columns. `held` only makes it quicker. */
export type Scorer = (row: Float64Array, held?: Held) => number;

const noneHeld = ({ columns }: Profiles): Held => ({ columns: new Int32Array(columns), count: 0 });

/** Replaces the values in a row with a profile's. */
function writeRow(
  { lastCell, cells }: Profiles,
  profile: number,
  presence: boolean,
  row: Float64Array,
  held: Held,
) {
  const { columns } = held;
  for (let i = 0; i < held.count; i++) row[columns[i]!] = 0;
  let count = 0;
  for (let cell = lastCell[profile]!; cell !== 0; cell = cells.previous[cell]!)
    row[(columns[count++] = cells.column[cell]!)] = presence ? 1 : cells.value[cell]!;
  held.count = count;
}

/** A profile's value in every column. With `presence` it is 1 for each term held, even at weight 0. */
export function rowOf(profiles: Profiles, profile: number, presence = false) {
  const row = new Float64Array(profiles.columns);
  writeRow(profiles, profile, presence, row, noneHeld(profiles));
  return row;
}

/** Scores every profile's row. */
export function scoreProfiles(profiles: Profiles, score: Scorer, presence = false) {
  const row = new Float64Array(profiles.columns);
  const held = noneHeld(profiles);
  const scores = float64s(profiles.sizes.length);
  for (let profile = 0; profile < scores.length; profile++) {
    writeRow(profiles, profile, presence, row, held);
    scores[profile] = score(row, held);
  }
  return scores;
}

export function profileOfDocument({ documents, profileOf }: Profiles, document: number) {
  const at = lowerBound(documents, document);
  return documents[at] === document ? profileOf[at]! : 0;
}

/** The first document of each profile. */
export function firstDocuments({ documents, profileOf, sizes }: Profiles) {
  const first = new Int32Array(sizes.length);
  for (let i = documents.length - 1; i >= 0; i--) first[profileOf[i]!] = documents[i]!;
  while (documents[first[0]!] === first[0]) first[0]!++;
  return first;
}
