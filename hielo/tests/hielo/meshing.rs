use std::collections::BTreeMap;

use glam::Vec3;
use hielo::{
    fixtures::Layout,
    mesh::{Chunk, Mesher},
    pool::HALF,
    rules::World,
};

use crate::scenario::{DATA, JET, Scenario};

/// The chunks on show, kept up to date as a view keeps them.
#[derive(Default)]
pub struct Shown {
    mesher: Mesher,
    chunks: BTreeMap<usize, Chunk>,
}

impl Shown {
    /// Gives how many chunks it meshed.
    pub fn update(&mut self, world: &World) -> usize {
        let changed = self.mesher.changed(&world.ice, 0.0);
        for &chunk in &changed {
            self.chunks.insert(chunk, self.mesher.mesh(chunk, &world.ice));
        }
        changed.len()
    }

    fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.chunks.values().flat_map(|chunk| {
            chunk
                .indices
                .as_chunks()
                .0
                .iter()
                .map(|corners| corners.map(|index| chunk.vertices[index as usize].position))
        })
    }

    pub fn assert_no_closed_cave(&self, world: &World) {
        for cave in world.caves(false, &DATA) {
            assert!(self.triangles().all(|[corner, ..]| cave.outside(corner) > -0.15));
        }
    }

    /// Away from the walls, every edge is crossed as often one way as the other.
    fn assert_no_cracks(&self) {
        let key = |point: Vec3| point.to_array().map(f32::to_bits);
        let on_wall = |point: Vec3| point.x.abs() > HALF.x - 0.13 || point.z.abs() > HALF.y - 0.13;
        let mut balance = BTreeMap::new();
        for [a, b, c] in self.triangles() {
            for (from, to) in [(a, b), (b, c), (c, a)]
                .into_iter()
                .filter(|&(from, to)| !(on_wall(from) && on_wall(to)))
            {
                *balance.entry((key(from), key(to))).or_insert(0) += 1;
                *balance.entry((key(to), key(from))).or_insert(0) -= 1;
            }
        }
        assert!(balance.len() > 20_000);
        assert_eq!(balance.values().filter(|&&count| count != 0).count(), 0);
    }
}

#[test]
fn whole_ice_is_a_flat_sheet_from_wall_to_wall() {
    let (pool, mut shown) = (Scenario::new(), Shown::default());
    shown.update(pool.world());
    let area: f32 = shown.triangles().map(|[a, b, c]| (b - a).cross(c - a).y / 2.0).sum();
    assert!((area - 80.0).abs() < 0.05, "{area}");
    assert!(
        shown.triangles().flatten().all(|corner| (corner.y - pool.world().ice.top()).abs() < 0.01)
    );
}

#[test]
fn only_the_chunks_that_changed_are_meshed_again_and_they_leave_no_cracks() {
    let (mut pool, mut shown) = (Scenario::new().laid_out(Layout::Tunnel), Shown::default());
    pool.hold(crate::scenario::IDLE, 1.0);
    let all = shown.update(pool.world());
    assert_eq!(shown.update(pool.world()), 0);
    for _ in 0..60 {
        pool.hold(hielo::rules::Input { turn: [150, -20], ..JET }, 0.05);
        assert!(shown.update(pool.world()) <= all / 4);
    }
    shown.assert_no_cracks();
    shown.assert_no_closed_cave(pool.world());
    let mut fresh = Shown::default();
    fresh.update(pool.world());
    assert!(shown.triangles().eq(fresh.triangles()));
}
