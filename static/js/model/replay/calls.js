// A recursive search as a debugger sees it: a tree of calls, and the lines of code that they run, in order.
// A position is a count of lines run. Each field that ends in `At` is a position, or Infinity if it is never reached.

/** @typedef {import("./outline.js").Move} Move */
/** @typedef {Move & {placedAt: number}} Single */

/** One call. All but the first follow a digit that their parent has placed, and so are the nodes of the tree. */
export class Call {
  /** The cell that this call picks, or -1. */
  cell = -1;
  /** @type {number[]} */
  options = [];
  /** @type {Call[]} */
  children = [];
  /** @type {Single[]} */
  singles = [];
  /** Set if its singles lead to a dead end. @type {Move | undefined} */
  deadEnd;
  /** The count of nodes in its part of the tree, once it has failed. */
  size = 1;
  placedAt = 0;
  pickedAt = Infinity;
  failedAt = Infinity;
  undoneAt = Infinity;
  solvedAt = Infinity;

  /** @param {Call | null} parent @param {number} digit What the parent has placed in its cell. */
  constructor(parent, digit) {
    this.parent = parent;
    this.digit = digit;
    /** @type {number} */
    this.depth = (parent?.depth ?? 0) + 1;
    parent?.children.push(this);
  }

  /** From the first call down to this one. @returns {Call[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** @param {number} position */
  stateAt(position) {
    if (this.solvedAt <= position) return "solved";
    return this.failedAt <= position ? "failed" : "open";
  }

  /** The digits that it has taken back, the one that it has on the board, and the rest. @param {number} position */
  digitsAt(position) {
    const placed = this.children.filter((child) => child.placedAt <= position);
    return {
      tried: placed.filter((child) => child.undoneAt <= position).map((child) => child.digit),
      current: placed.find((child) => child.undoneAt > position)?.digit ?? 0,
      left: this.options.filter((digit) => !placed.some((child) => child.digit === digit)),
    };
  }
}

/**
 * @typedef {object} Line
 * @property {string} name As in templates/code.
 * @property {Call} call The one that runs it.
 * @property {Call} [child] The call whose digit the line is about.
 * @property {Single} [single]
 * @property {number} placements So far, as are the backtracks.
 * @property {number} backtracks
 */

export class Search {
  root = new Call(null, 0);
  nodeCount = 1;
  /** @type {Line[]} */
  lines = [];
  /** The latest call, which in the end is the one that finds the grid full. */
  #call = this.root;
  #placements = 0;
  #backtracks = 0;

  /** @param {Move[]} moves @param {{placesSingles: boolean, isWhole: boolean}} kind `isWhole` if the moves fill the grid. */
  constructor(moves, { placesSingles, isWhole }) {
    this.placesSingles = placesSingles;
    this.#run("enter");
    for (const move of moves) {
      if (move.kind === "trial") this.#descend(move);
      else if (move.kind === "backtrack") this.#backtrack(move);
      else this.#placeSingle(move);
    }
    if (isWhole) this.#succeed();
  }

  /** The calls that are running, the first one first. @param {number} position */
  stackAt(position) {
    return this.lines[position - 1]?.call.path ?? [];
  }

  /** The deepest node whose digit is on the board. @param {number} position */
  nodeAt(position) {
    if (position >= this.root.solvedAt) return this.#call;
    const { call = this.root, child } = this.lines[position - 1] ?? {};
    return child && child.placedAt <= position && position < child.undoneAt ? child : call;
  }

  /** The digits that the search has on the board, each with the kind of move that put it there. @param {number} position */
  placedAt(position) {
    return this.nodeAt(position).path.flatMap((call) => placedBy(call, position));
  }

  /** Returns the position after the line. @param {string} name @param {{child?: Call, single?: Single}} [subject] */
  #run(name, { child, single } = {}, call = this.#call) {
    return this.lines.push({ name, call, child, single, placements: this.#placements, backtracks: this.#backtracks });
  }

  /** @param {Move} move */
  #placeSingle(move) {
    const single = { ...move, placedAt: Infinity };
    this.#call.singles.push(single);
    this.#run("scan", { single });
    this.#placements += 1;
    single.placedAt = this.#run("single", { single });
  }

  #endSingles() {
    this.#run("scan");
    this.#run("check-dead");
  }

  /** @param {number} cell @param {number[]} options */
  #pick(cell, options) {
    if (this.placesSingles) this.#endSingles();
    Object.assign(this.#call, { cell, options, pickedAt: this.#run("pick") });
    this.#run("check-full");
  }

  /** @param {Move} trial */
  #descend({ cell, digit, options = [] }) {
    if (this.#call.children.length === 0) this.#pick(cell, options);
    const child = new Call(this.#call, digit);
    this.#run("loop", { child });
    this.#placements += 1;
    this.nodeCount += 1;
    child.placedAt = this.#run("place", { child });
    this.#run("call", { child });
    this.#call = child;
    this.#run("enter");
  }

  /** @param {Move} move */
  #backtrack(move) {
    const child = this.#call;
    const isLeaf = child.children.length === 0;
    if (isLeaf && this.placesSingles) {
      child.deadEnd = move;
      this.#endSingles();
      child.failedAt = this.#run("dead");
    } else {
      if (isLeaf) this.#pick(move.cell, []);
      this.#run("loop");
      child.failedAt = this.#run("fail");
    }
    this.#call = child.parent ?? child;
    this.#call.size += child.size;
    this.#backtracks += 1;
    child.undoneAt = this.#run("undo", { child });
  }

  #succeed() {
    this.#pick(-1, []);
    const solvedAt = this.#run("full");
    for (const child of this.#call.path.reverse()) {
      child.solvedAt = solvedAt;
      if (child.parent) this.#run("succeed", { child }, child.parent);
    }
  }
}

/** The node's own digit, and the singles that its call has placed by then. @param {Call} call @param {number} position @returns {Move[]} */
export function placedBy({ parent, digit, singles }, position) {
  const own = parent ? [{ kind: "trial", cell: parent.cell, digit }] : [];
  return [...own, ...singles.filter((single) => single.placedAt <= position)];
}
