//! The connected pieces of the ice, by union-find over runs of solid samples.

use glam::Vec3;

use super::{BELOW, Ice, NX, NZ, Region, beside, cell, spread};

#[derive(Debug)]
pub(crate) struct Piece {
    pub region: Region,
    pub litres: u32,
    /// Whether it stands on the floor or clings to a wall.
    pub is_held: bool,
    /// A point in it.
    heart: Vec3,
}

impl Ice {
    pub(crate) fn pieces(&self) -> Vec<Piece> {
        self.pieces_of(&self.solid)
    }

    /// A point in each piece.
    pub fn hearts(&self) -> impl Iterator<Item = Vec3> + use<> {
        self.pieces().into_iter().map(|piece| piece.heart)
    }

    /// The pieces of at least `least` litres that nothing holds, or only a neck two samples thick.
    /// So a cut need not be perfect.
    pub(crate) fn slabs(&self, least: u32) -> Vec<Region> {
        let lines = self.solid.len();
        let inner = |line: usize| {
            let own = self.solid[line];
            let along = own & (own << 1 | 1) & (own >> 1 | 1 << (NZ - 1));
            if along == 0 {
                return 0;
            }
            beside(line, lines).iter().fold(along, |core, &next| core & self.solid[next])
        };
        let mut core: Vec<u64> = (0..lines).map(inner).collect();
        let mut loose = self.pieces_of(&core);
        loose.retain(|piece| !piece.is_held && piece.litres >= least);
        let mut slabs = Vec::new();
        for piece in loose {
            let mut marks = vec![0; lines];
            for &(line, run) in &piece.region {
                marks[usize::from(line)] |= run;
                core[usize::from(line)] &= !run;
            }
            // The skin that was peeled off goes with it.
            for _ in 0..2 {
                for (line, mask) in marks.clone().into_iter().enumerate() {
                    spread(&mut marks, line, mask & self.solid[line]);
                }
            }
            let taken = |line: usize| (line as u16, marks[line] & self.solid[line] & !core[line]);
            slabs.push((BELOW * NX..lines).map(taken).filter(|&(_, mask)| mask != 0).collect());
        }
        slabs
    }

    fn pieces_of(&self, solid: &[u64]) -> Vec<Piece> {
        let mut runs = Region::new();
        let mut parents = Vec::new();
        // Where each line's runs start.
        let mut starts = vec![0; solid.len() + 1];
        for line in BELOW * NX..solid.len() {
            for run in split(solid[line]) {
                let own = runs.len();
                runs.push((line as u16, run));
                parents.push(own);
                let left = (line % NX > 0).then(|| line - 1);
                for earlier in left.into_iter().chain([line - NX]) {
                    for other in
                        (starts[earlier]..starts[earlier + 1]).filter(|&i| runs[i].1 & run != 0)
                    {
                        let (a, b) = (root(&mut parents, own), root(&mut parents, other));
                        parents[a.max(b)] = a.min(b);
                    }
                }
            }
            starts[line + 1] = runs.len();
        }
        let mut regions: Vec<Region> = Vec::new();
        let mut region_of = vec![0; runs.len()];
        for (index, run) in runs.into_iter().enumerate() {
            let root = root(&mut parents, index);
            if root == index {
                region_of[root] = regions.len();
                regions.push(Region::new());
            }
            regions[region_of[root]].push(run);
        }
        regions.into_iter().map(|region| self.piece(region)).collect()
    }

    fn piece(&self, region: Region) -> Piece {
        let holds = |&(line, run): &(u16, u64)| {
            let (x, y) = (usize::from(line) % NX, usize::from(line) / NX);
            y == BELOW || x == 0 || x == NX - 1 || run & (1 | 1 << (NZ - 1)) != 0
        };
        let (line, run) = region[region.len() / 2];
        let middle = run.trailing_zeros() + run.count_ones() / 2;
        Piece {
            litres: region.iter().map(|(_, run)| run.count_ones()).sum(),
            is_held: region.iter().any(holds),
            heart: self.position(cell(usize::from(line), middle as usize)),
            region,
        }
    }
}

/// Each unbroken run of a mask's bits.
fn split(mut mask: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        // Adding the lowest bit carries through the lowest run and clears it.
        let run = mask & !mask.wrapping_add(mask & mask.wrapping_neg());
        mask &= !run;
        (run != 0).then_some(run)
    })
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
