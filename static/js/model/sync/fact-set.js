// A set of short texts, the facts, that several tabs change on their own and that always merges.
//
// Each fact keeps the edit that added it: the name of a writer, and that writer's count of edits. The set also knows
// how many edits it has seen of each writer. So a fact that one copy lacks is new to it if it has not seen that edit,
// and otherwise it has removed the fact. Merging needs no common ancestor, and its order and repeats do not matter.

/** @typedef {{writer: string, count: number}} Edit */
/** @typedef {Edit & {fact: string}} Entry */
/** @typedef {{count: number, ms: number}} WriterState The writer's latest edit, and what its clock has shown since. */

/** Every opening of a game adds a writer. Past this many, the oldest that have no facts left are forgotten. */
const MAX_WRITERS = 300;

/** @param {Entry} entry */
const idOf = ({ writer, count, fact }) => `${writer} ${count} ${fact}`;

export class FactSet {
  /** @param {Entry[]} entries @param {Map<string, WriterState>} writers */
  constructor(entries = [], writers = new Map()) {
    this.entries = entries;
    this.writers = writers;
  }

  get facts() {
    return new Set(this.entries.map(({ fact }) => fact));
  }

  get isEmpty() {
    return this.writers.size === 0;
  }

  /** @param {Edit} edit */
  hasSeen({ writer, count }) {
    return count <= (this.writers.get(writer)?.count ?? 0);
  }

  /** Whether this set has seen the entry and no longer holds it. @param {Entry} entry */
  hasRemoved(entry) {
    return this.hasSeen(entry) && !this.entries.some((own) => idOf(own) === idOf(entry));
  }

  /** @param {string} writer */
  nextEditOf(writer) {
    return { writer, count: (this.writers.get(writer)?.count ?? 0) + 1 };
  }

  /** @param {Edit} edit @param {{removes: (fact: string) => boolean, adds: string[], ms: number}} change */
  edited({ writer, count }, { removes, adds, ms }) {
    const kept = this.entries.filter(({ fact }) => !removes(fact));
    const added = adds.map((fact) => ({ writer, count, fact }));
    return new FactSet([...kept, ...added], new Map(this.writers).set(writer, { count, ms }));
  }

  /** Time passing is no edit, so it counts only while the writer's last edit does. @param {string} writer @param {number} ms */
  withTime(writer, ms) {
    const count = this.writers.get(writer)?.count ?? 0;
    return new FactSet(this.entries, new Map(this.writers).set(writer, { count, ms }));
  }

  /** The same history with every fact removed. */
  emptied() {
    return new FactSet([], this.writers);
  }

  /** @param {FactSet} other */
  merged(other) {
    const otherIds = new Set(other.entries.map(idOf));
    const entries = [
      ...this.entries.filter((entry) => otherIds.has(idOf(entry)) || !other.hasSeen(entry)),
      ...other.entries.filter((entry) => !this.hasSeen(entry)),
    ];
    const writers = new Map(this.writers);
    for (const [writer, theirs] of other.writers) {
      const own = writers.get(writer);
      const isLater = !own || theirs.count > own.count || (theirs.count === own.count && theirs.ms > own.ms);
      if (isLater) writers.set(writer, theirs);
    }
    forgetOldWriters(writers, entries);
    return new FactSet(entries, writers);
  }

  /** JSON: for each writer `[name, count, ms, {count of an edit: its facts between spaces}]`. */
  toString() {
    const rows = [...this.writers].map(([writer, { count, ms }]) => {
      /** @type {Record<number, string>} */
      const factsByEdit = {};
      for (const entry of this.entries.filter((entry) => entry.writer === writer)) {
        const earlier = factsByEdit[entry.count];
        factsByEdit[entry.count] = earlier ? `${earlier} ${entry.fact}` : entry.fact;
      }
      return [writer, count, ms, factsByEdit];
    });
    return JSON.stringify(rows);
  }

  /** A damaged text is read as empty. The game then opens from its board and notes. @param {string} text */
  static parse(text) {
    const set = new FactSet();
    try {
      for (const [writer, count, ms, factsByEdit] of JSON.parse(text)) {
        set.writers.set(writer, { count, ms });
        for (const [edit, facts] of Object.entries(factsByEdit)) {
          for (const fact of facts.split(" ")) set.entries.push({ writer, count: Number(edit), fact });
        }
      }
      return set;
    } catch {
      return new FactSet();
    }
  }
}

/** A tab's name starts with the time, so names sort oldest first. @param {Map<string, WriterState>} writers @param {Entry[]} entries */
function forgetOldWriters(writers, entries) {
  if (writers.size <= MAX_WRITERS) return;
  const inUse = new Set(entries.map(({ writer }) => writer));
  const unused = [...writers.keys()].filter((writer) => !inUse.has(writer)).sort();
  for (const writer of unused.slice(0, writers.size - MAX_WRITERS)) writers.delete(writer);
}
