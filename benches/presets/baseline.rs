//! A plain sweep for ships that may not touch: one hash-map entry for each state of each cell.

use evil_battleship::Rules;
use evil_battleship::frontend::Grid;
use rustc_hash::FxHashMap;

/// The cells closed from the sweep's own on, and the ships left: four bits for each length.
type State = (u128, u32);

/// A ship that starts on some cell.
struct Start {
    length: usize,
    cells: u128,
    surroundings: u128,
}

/// The layouts with a ship on each cell of the empty board. Ships of one length must share a letter.
pub fn covering(rules: &Rules) -> Grid<u128> {
    let (area, cols) = (rules.size().area(), rules.size().cols());
    let fleet = rules.fleet().ships().iter().map(|ship| 1 << (4 * ship.length())).sum();
    let starts: Vec<Vec<Start>> = (0..area).map(|cell| starts(rules, cell)).collect();

    let mut layers: Vec<FxHashMap<State, u64>> = vec![[((0, fleet), 1)].into_iter().collect()];
    for cell in 0..area {
        let mut next = FxHashMap::default();
        for (&state, ways) in &layers[cell] {
            for (_, after) in successors(state, cell, &starts[cell]) {
                *next.entry(after).or_default() += ways;
            }
        }
        layers.push(next);
    }

    let mut covering = vec![0; area];
    let mut to_finish: FxHashMap<State, u64> = [((0, 0), 1)].into_iter().collect();
    for cell in (0..area).rev() {
        let mut earlier = FxHashMap::default();
        let mut through = vec![0; starts[cell].len()];
        for (&state, ways) in &layers[cell] {
            for (start, after) in successors(state, cell, &starts[cell]) {
                let Some(finishes) = to_finish.get(&after) else { continue };
                *earlier.entry(state).or_default() += finishes;
                start.into_iter().for_each(|start| through[start] += ways * finishes);
            }
        }
        for (start, layouts) in starts[cell].iter().zip(through) {
            let covered = (0..area).filter(|other| start.cells >> other & 1 == 1);
            covered.for_each(|other| covering[other] += u128::from(layouts));
        }
        to_finish = earlier;
    }
    Grid::from_fn(rules.size(), |cell| covering[cell.row() * cols + cell.col()])
}

/// The states after `cell`, each with the index of the ship that starts there, if one does.
fn successors(
    (closed, fleet): State,
    cell: usize,
    starts: &[Start],
) -> impl Iterator<Item = (Option<usize>, State)> {
    let ahead = !0 << (cell + 1);
    let ships = starts.iter().enumerate().filter_map(move |(index, start)| {
        let ship = 1 << (4 * start.length);
        (closed & start.cells == 0 && fleet & (15 * ship) != 0)
            .then(|| (Some(index), ((closed | start.surroundings) & ahead, fleet - ship)))
    });
    ships.chain([(None, (closed & ahead, fleet))])
}

fn starts(rules: &Rules, cell: usize) -> Vec<Start> {
    let (rows, cols) = (rules.size().rows(), rules.size().cols());
    let (row, col) = (cell / cols, cell % cols);
    let rectangle = |height: usize, width: usize, margin: usize| {
        let across = col.saturating_sub(margin)..cols.min(col + width + margin);
        let down = row..rows.min(row + height + margin);
        down.flat_map(|row| across.clone().map(move |col| 1 << (row * cols + col))).sum()
    };
    let lengths = rules.fleet().ships().iter().map(|ship| ship.length());
    let mut shapes: Vec<_> = lengths.flat_map(|length| [(1, length), (length, 1)]).collect();
    shapes.sort_unstable();
    shapes.dedup();
    shapes.retain(|(height, width)| row + height <= rows && col + width <= cols);
    let start = |(height, width)| Start {
        length: height * width,
        cells: rectangle(height, width, 0),
        surroundings: rectangle(height, width, 1),
    };
    shapes.into_iter().map(start).collect()
}
