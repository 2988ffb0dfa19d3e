//! Measures how loading and ticking grow with a map's length, for `cuarto bench`.

use std::{fmt::Write, hint::black_box, sync::Arc, time::Instant};

use serde::Serialize;
use shared::data::DataFiles;

use crate::{
    game::StartError,
    map::MapFiles,
    sim::{Input, Run, Tuning},
};

const ROOM: usize = 30;
/// The short map holds about as many objects as a ward.
const ROOMS: usize = 50;
const TICKS: u32 = 3000;
const TRIES: usize = 9;

#[derive(Debug, Serialize)]
pub struct Figures {
    map_load_ms: f64,
    map_load_ms_10x: f64,
    map_tick_us: f64,
    map_tick_us_10x: f64,
}

pub fn measure(data: &DataFiles) -> Result<Figures, StartError> {
    let tuning = Arc::new(Tuning::load(data)?);
    let maps = [ROOMS, 10 * ROOMS].map(|rooms| MapFiles::single("hall.tmx", &hall(rooms)));
    let mut best = [[f64::MAX; 2]; 2];
    // Taking turns and keeping the best of each shares a noisy machine fairly.
    for which in (0..2).cycle().take(2 * TRIES) {
        let began = Instant::now();
        let mut run = Run::new(Arc::new(maps[which].level()?), tuning.clone());
        let load_ms = began.elapsed().as_secs_f64() * 1e3;
        let began = Instant::now();
        for tick in 0..TICKS {
            run.step(&Input { run: 1, attack: tick % 8 == 0, ..Input::default() }, &mut Vec::new());
        }
        black_box(&run);
        let tick_us = began.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS);
        best[which] = [best[which][0].min(load_ms), best[which][1].min(tick_us)];
    }
    let [[map_load_ms, map_tick_us], [map_load_ms_10x, map_tick_us_10x]] =
        best.map(|pair| pair.map(|figure| (figure * 1e3).round() / 1e3));
    Ok(Figures { map_load_ms, map_load_ms_10x, map_tick_us, map_tick_us_10x })
}

/// A straight hall of rooms, each a covered zone with a wall, three staff and four beds.
fn hall(rooms: usize) -> String {
    let chunk = |x: usize, y: usize, width: usize, height: usize| {
        let tiles = "1,".repeat(width * height);
        format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{tiles}</chunk>"#)
    };
    let layer = |name: &str, chunks: String| {
        format!(r#"<layer name="{name}"><data encoding="csv">{chunks}</data></layer>"#)
    };
    let mut layers = layer("ground", chunk(0, 0, rooms * ROOM, 1) + &chunk(0, 5, rooms * ROOM, 1));
    let mut objects = String::from(r#"<object type="start" x="2" y="5"/>"#);
    for room in 1..rooms {
        let (left, zone) = (room * ROOM, room + 1);
        layers += &layer(&format!("zone-{zone}-cover"), chunk(left + 1, 1, ROOM - 1, 4));
        _ = write!(
            objects,
            r#"<object type="wall" x="{left}" y="1" width="1" height="4"><properties>
            <property name="side_A_zone" value="{room}"/><property name="side_B_zone" value="{zone}"/>
            </properties></object>"#
        );
        for (index, class) in ["furniture", "enemy"].iter().cycle().take(7).enumerate() {
            _ = write!(objects, r#"<object type="{class}" x="{}" y="5"/>"#, left + 4 + 3 * index);
        }
    }
    format!(
        r#"<map orientation="orthogonal" infinite="1" tilewidth="1" tileheight="1">
        {layers}<objectgroup>{objects}</objectgroup></map>"#
    )
}
