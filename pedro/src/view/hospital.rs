//! The building, as a cross-section on squared paper.

use egui::Color32;
use glam::{IVec2, Vec2, ivec2, vec2};

use super::scene::Scene;
use crate::{
    data::{Paper, Wash},
    level::{BarrierKind, Cell, Grid, Rect},
    paint::pen::{BIRO, INK, PENCIL, Pen, RED, WHITE, at, colour_of, corners, noise, to_colour},
};

const DOODLES: [&str; 9] =
    ["ufo", "antenna", "syringe", "lizard", "flat_earth", "pyramid", "pigeon", "plane", "moon"];
/// The margins hold at most one doodle in each block of this many tiles.
const DOODLE_BLOCK: Vec2 = vec2(4.4, 2.1);
/// The texts `margin-1` and on.
const MARGIN_NOTES: usize = 10;
const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// How a paper looks: its margins, its rooms, their usual colour and the tint of its walls.
struct Look {
    margin: &'static str,
    room: &'static str,
    colour: Wash,
    walls: Color32,
}

fn look_of(scene: &Scene) -> Look {
    let (margin, room, colour, [r, g, b]) = match scene.run.level.scenery.paper {
        None | Some(Paper::Notebook) => ("paper", "wash", Wash::Mint, [255, 255, 255]),
        Some(Paper::Film) => ("paper_film", "wash_film", Wash::Sky, [130, 165, 225]),
        Some(Paper::Scales) => ("paper_scales", "wash_scales", Wash::Lemon, [185, 190, 130]),
        Some(Paper::Tags) => ("paper_tags", "wash_tags", Wash::Night, [150, 135, 190]),
        Some(Paper::Chart) => ("paper_chart", "wash_chart", Wash::Peach, [235, 185, 125]),
        Some(Paper::Cardiogram) => {
            ("paper_cardiogram", "wash_cardiogram", Wash::Rose, [235, 145, 150])
        }
    };
    Look { margin, room, colour, walls: Color32::from_rgb(r, g, b) }
}

fn is_solid(grid: &Grid, cell: IVec2) -> bool {
    grid.get(cell) == Cell::Solid
}

/// Whether a solid cell is near enough to a room to be hatched. The rest is bare paper.
fn is_wall(grid: &Grid, cell: IVec2) -> bool {
    let reach = if grid.cell_size() < 1.0 { 2 } else { 1 };
    let near = |y| (-reach..=reach).any(|x| !is_solid(grid, cell + ivec2(x, y)));
    is_solid(grid, cell) && (-reach..=reach).any(near)
}

/// Every pixel of the screen is painted once here.
pub fn paper(pen: &mut Pen, scene: &Scene) {
    let (grid, origin) = (&scene.run.level.grid, at(Vec2::ZERO));
    let scenery = &scene.run.level.scenery;
    let (look, rooms) = (look_of(scene), scenery.rooms.iter());
    let rooms: Vec<_> = rooms.filter(|room| room.0.overlaps(scene.sees.grown(1.0))).collect();
    for cell in grid.cells_in(scene.sees.grown(0.1)) {
        let area = grid.area_of(cell);
        let (name, tint) = if scene.cover(cell) >= 1.0 {
            ("scribble", WHITE)
        } else if is_wall(grid, cell) {
            ("hatch", look.walls)
        } else if is_solid(grid, cell) {
            (look.margin, WHITE)
        } else {
            let room = rooms.iter().rfind(|room| room.0.contains(area.centre()));
            let colour = colour_of(room.map_or(look.colour, |room| room.1));
            // A hospital's walls are painted darker up to the waist.
            let is_low = is_solid(grid, grid.cell_at(area.centre() + Vec2::Y));
            (look.room, if is_low { colour * colour.lerp_to_gamma(WHITE, 0.35) } else { colour })
        };
        pen.fill(name, origin, area, tint);
        if let Some(background) = scenery.background
            && scene.cover(cell) < 1.0
            && grid.index(cell).is_some()
            && !rooms.iter().any(|room| room.0.contains(area.centre()))
        {
            pen.wash(corners(area), [to_colour(background); 4]);
        }
    }
    doodles(pen, scene);
}

/// The ground once more, over a map's own backdrop.
pub fn ground(pen: &mut Pen, scene: &Scene) {
    let grid = &scene.run.level.grid;
    for cell in grid.cells_in(scene.sees.grown(0.1)).filter(|&cell| is_solid(grid, cell)) {
        let name = if is_wall(grid, cell) { "hatch" } else { "paper" };
        pen.fill(name, at(Vec2::ZERO), grid.area_of(cell), WHITE);
    }
}

fn doodles(pen: &mut Pen, scene: &Scene) {
    let grid = &scene.run.level.grid;
    let block = |corner: Vec2| (corner / DOODLE_BLOCK).floor().as_ivec2();
    let (first, last) = (block(scene.sees.min - 2.0), block(scene.sees.max + 2.0));
    let has_background = scene.run.level.scenery.background.is_some();
    let mut notes = Vec::new();
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let roll = |salt: i32| noise(x * 7 + salt, y);
        let spot = (vec2(x as f32, y as f32) + vec2(roll(1) * 0.3, roll(2) * 0.2)) * DOODLE_BLOCK;
        let spot = spot + vec2((y & 1) as f32 * DOODLE_BLOCK.x / 2.0, 0.0);
        let is_coloured = |cell| has_background && grid.index(cell).is_some();
        let is_blank = |cell| is_solid(grid, cell) && !is_wall(grid, cell) && !is_coloured(cell);
        if roll(0) > 0.8 || !grid.cells_in(Rect::around(spot, vec2(1.2, 0.6))).all(is_blank) {
            continue;
        }
        // Doodles are taken in turn, not at random, so that neighbours differ.
        let pick = |count: usize| (x + 4 * y).rem_euclid(count as i32) as usize;
        let place = at(spot).turned((roll(4) - 0.5) * 0.6);
        if roll(3) < 0.35 {
            notes.push((place, pick(MARGIN_NOTES) + 1));
        } else {
            pen.tinted(DOODLES[pick(DOODLES.len())], place, WHITE.gamma_multiply(0.7));
        }
    }
    for (place, number) in notes {
        let note = scene.frame.texts.get(&format!("margin-{number}"));
        let colour = if number % 3 == 0 { RED } else { BIRO };
        pen.words(&note, place.scaled(0.5), vec2(6.0, 2.6), colour.gamma_multiply(0.6));
    }
}

/// The outlines of walls and floors, and what stands in their gaps.
pub fn ink(pen: &mut Pen, scene: &Scene) {
    let grid = &scene.run.level.grid;
    barriers(pen, scene);
    for cell in grid.cells_in(scene.sees.grown(1.0)).filter(|&cell| scene.cover(cell) < 1.0) {
        if grid.get(cell) == Cell::Platform {
            pen.sprite("ruler", at(grid.area_of(cell).min).scaled(grid.cell_size()));
        }
        let is_pictured = scene.run.level.scenery.has_own_ground && grid.index(cell).is_some();
        let (is_room, is_hatched) = (!is_solid(grid, cell), is_wall(grid, cell) && !is_pictured);
        for (side, way) in SIDES.into_iter().enumerate() {
            if is_room && is_solid(grid, cell + way) {
                edge(pen, grid, cell, side, 0.1, INK);
            } else if is_hatched && is_solid(grid, cell + way) && !is_wall(grid, cell + way) {
                edge(pen, grid, cell, side, 0.045, PENCIL);
            }
        }
    }
}

fn edge(pen: &mut Pen, grid: &Grid, cell: IVec2, side: usize, width: f32, colour: Color32) {
    let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
    let wavering = |corner: IVec2| {
        let slip = vec2(noise(corner.x, corner.y), noise(corner.y, corner.x + 9)) - 0.5;
        (corner.as_vec2() + slip * 0.08) * grid.cell_size()
    };
    let (from, to) = (wavering(cell + corners[side]), wavering(cell + corners[(side + 1) % 4]));
    let past = (to - from) * 0.07;
    pen.stroke(&[from - past, to + past], width, colour);
}

fn barriers(pen: &mut Pen, scene: &Scene) {
    let (run, origin) = (scene.run, at(Vec2::ZERO));
    for (index, (barrier, &is_open)) in run.level.barriers.iter().zip(&run.opened).enumerate() {
        let near = scene.sees.grown(8.0);
        if !near.overlaps(barrier.area) {
            continue;
        }
        let area =
            Rect { min: barrier.area.min.max(near.min), max: barrier.area.max.min(near.max) };
        let has_floor = run.terrain().has_floor_at(area.foot()) && scene.shows(area.foot(), 2.0);
        match (barrier.kind, is_open) {
            (BarrierKind::Wall, true) if has_floor => pen.sprite("rubble", at(area.foot())),
            (BarrierKind::Wall, true) => {}
            (BarrierKind::Wall, false) => {
                let layers = &run.level.scenery.artwork.layers;
                if !layers.iter().any(|layer| layer.barrier == Some(index)) {
                    pen.fill("bricks", origin, area, WHITE);
                }
                pen.outline(origin, area, 0.07, INK);
                let turn = if area.size().x > area.size().y { 1.57 } else { 0.0 };
                let size = (area.size().max_element() / 2.2).min(1.0);
                pen.sprite("crack", at(area.centre()).turned(turn).scaled(size));
            }
            (BarrierKind::Shutter | BarrierKind::Gate, _) => {
                let left = if is_open { area.min.y + 0.35 } else { area.max.y };
                let area = Rect { max: area.max.with_y(left), ..area };
                pen.fill("stripes", origin, area, WHITE);
                pen.outline(origin, area, 0.07, INK);
                if barrier.kind == BarrierKind::Shutter {
                    let swing = if is_open { 0.0 } else { (scene.now / 3.0).sin() * 0.2 };
                    let top = vec2(area.centre().x, area.min.y + 0.7);
                    pen.sprite("siren", at(top).turned(std::f32::consts::PI + swing));
                }
            }
            (BarrierKind::LockedDoor, _) => {
                let left = if is_open { area.min.y + 0.3 } else { area.max.y };
                let area = Rect { max: area.max.with_y(left), ..area };
                pen.fill("steel", origin, area, WHITE);
                pen.outline(origin, area, 0.07, INK);
                if !is_open {
                    let swing = (scene.now / 14.0).sin() * 0.12;
                    pen.sprite("padlock", at(area.centre()).turned(swing).scaled(1.3));
                }
            }
        }
    }
}

/// Pencilled over whatever reached into a hidden zone, and rubbed out when it opens.
pub fn covers(pen: &mut Pen, scene: &Scene) {
    let grid = &scene.run.level.grid;
    let cells = grid.cells_in(scene.sees.grown(1.0)).map(|cell| (cell, scene.cover(cell)));
    let covered: Vec<_> = cells.filter(|(_, cover)| *cover > 0.0).collect();
    for &(cell, cover) in &covered {
        pen.fill("scribble", at(Vec2::ZERO), grid.area_of(cell), WHITE.gamma_multiply(cover));
    }
    let fine = grid.cell_size();
    for (cell, cover) in covered {
        let (centre, tint) = (grid.area_of(cell).centre(), WHITE.gamma_multiply(cover));
        let roll = noise(cell.x, cell.y);
        if SIDES
            .iter()
            .any(|&way| scene.cover(cell + way) == 0.0 && !is_near_room(grid, cell + way))
        {
            pen.tinted("smudge", at(centre).turned(roll - 0.5).scaled(fine * 1.25), tint);
        } else if roll < 0.05 * fine * fine {
            let place = at(centre).turned(roll * 14.0 - 0.35).scaled(1.5);
            pen.tinted("question", place, tint.gamma_multiply(0.6));
        }
    }
}

fn is_near_room(grid: &Grid, cell: IVec2) -> bool {
    !is_solid(grid, cell) || is_wall(grid, cell)
}
