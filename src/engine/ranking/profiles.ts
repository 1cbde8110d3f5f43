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

/** All zeros between calls, and kept so that a query need not allocate by the size of the collection. */
let cellOf = new Int32Array(0);

/** Partition refinement: each column splits the groups of documents so far by its value. */
function refine(columns: Column[], seen: Int32Array) {
  const cells = { previous: [0], column: [0], value: [0] };
  columns.forEach(({ documents, values }, column) => {
    const shift = Math.clz32(documents.length * 2 + 1);
    const table = new Int32Array(2 ** (32 - shift));
    for (let i = 0; i < documents.length; i++) {
      const document = documents[i]!;
      const previous = cellOf[document]!;
      const value = values[i]!;
      let slot = Math.imul(Math.imul(previous, 0x85ebca6b) + value * 0x3fffffff, 0x9e3779b1) >>> shift;
      let cell;
      while (
        (cell = table[slot]!) !== 0 &&
        (cells.previous[cell] !== previous || cells.value[cell] !== value)
      ) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (cell === 0) {
        table[slot] = cell = cells.previous.push(previous) - 1;
        cells.column.push(column);
        cells.value.push(value);
      }
      cellOf[document] = cell;
      seen[document >>> 5]! |= 1 << (document & 31);
    }
  });
  return cells;
}

export function profilesOf(columns: Column[], collectionSize: number): Profiles {
  if (cellOf.length < collectionSize) cellOf = new Int32Array(collectionSize);
  const seen = new Int32Array(Math.ceil(collectionSize / 32));
  const cells = refine(columns, seen);

  const most = Math.min(
    collectionSize,
    columns.reduce((sum, column) => sum + column.documents.length, 0),
  );
  const documents = new Int32Array(most);
  const profileOf = new Int32Array(most);
  const profileOfCell = new Int32Array(cells.previous.length);
  const [sizes, lastCell] = [[0], [0]];
  let found = 0;
  for (let word = 0; word < seen.length; word++) {
    for (let bits = seen[word]!; bits !== 0; bits &= bits - 1) {
      const document = word * 32 + 31 - Math.clz32(bits & -bits);
      const cell = cellOf[document]!;
      cellOf[document] = 0;
      if (profileOfCell[cell] === 0) {
        profileOfCell[cell] = lastCell.push(cell) - 1;
        sizes.push(0);
      }
      documents[found] = document;
      sizes[(profileOf[found++] = profileOfCell[cell]!)]!++;
    }
  }
  sizes[0] = collectionSize - found;
  return {
    columns: columns.length,
    documents: documents.subarray(0, found),
    profileOf: profileOf.subarray(0, found),
    sizes,
    lastCell,
    cells,
  };
}

/** Writes a profile's values into a row, or `constant` in the place of each. */
function writeRow({ lastCell, cells }: Profiles, profile: number, row: Float64Array, constant?: number) {
  for (let cell = lastCell[profile]!; cell !== 0; cell = cells.previous[cell]!) {
    row[cells.column[cell]!] = constant ?? cells.value[cell]!;
  }
}

/** A profile's value in every column. With `presence` it is 1 for each term held, even at weight 0. */
export function rowOf(profiles: Profiles, profile: number, presence = false) {
  const row = new Float64Array(profiles.columns);
  writeRow(profiles, profile, row, presence ? 1 : undefined);
  return row;
}

/** Scores every profile's row. */
export function scoreProfiles(profiles: Profiles, score: (row: Float64Array) => number, presence = false) {
  const row = new Float64Array(profiles.columns);
  const scores = new Float64Array(profiles.sizes.length);
  for (let profile = 0; profile < scores.length; profile++) {
    writeRow(profiles, profile, row, presence ? 1 : undefined);
    scores[profile] = score(row);
    writeRow(profiles, profile, row, 0);
  }
  return scores;
}

/** The first place in an ascending list whose value is not below the one given. */
export function lowerBound(sorted: ArrayLike<number>, value: number) {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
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
