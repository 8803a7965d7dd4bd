//! Which cells see each other. Two cells do when they share a unit.

use super::{Cell, CellSet};

impl Cell {
    /// The 20 other cells that share a unit with it.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl CellSet {
    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, col, boxed] = cell.units();
        peers[index] = CellSet::from_bits(row.cells().bits() | col.cells().bits() | boxed.cells().bits());
        peers[index].remove(cell);
        index += 1;
    }
    peers
};
