//! Small levels drawn as text, and a way to play them.

use std::{
    fmt::Write,
    sync::{Arc, LazyLock},
};

use glam::Vec2;
use shared::data::DataFiles;

use crate::{
    data::{Act, Tuning},
    level::Level,
    map::MapFiles,
    rules::{Enemy, Event, Input, Pedro, Run, Status},
};

pub const NOTHING: Input = Input {
    run: 0,
    hold_jump: false,
    jump: false,
    attack: false,
    roll: false,
    enter: false,
    assist: false,
    command: None,
};
pub const RIGHT: Input = Input { run: 1, ..NOTHING };
pub const LEFT: Input = Input { run: -1, ..NOTHING };
pub const ENTER: Input = Input { enter: true, ..NOTHING };

pub fn jump(held: Input) -> Input {
    Input { jump: true, hold_jump: true, ..held }
}

pub fn rise(held: Input) -> Input {
    Input { hold_jump: true, ..held }
}

pub fn attack(held: Input) -> Input {
    Input { attack: true, ..held }
}

pub fn roll(held: Input) -> Input {
    Input { roll: true, ..held }
}

pub fn tuning() -> Arc<Tuning> {
    static TUNING: LazyLock<Arc<Tuning>> =
        LazyLock::new(|| Arc::new(Tuning::load(&DataFiles::new(crate::DATA)).unwrap()));
    TUNING.clone()
}

pub fn level_of(act: Act) -> Arc<Level> {
    static LEVELS: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
        Act::all().map(|act| Arc::new(MapFiles::of_act(act).level().unwrap())).collect()
    });
    LEVELS[act.index()].clone()
}

pub fn act(name: &str) -> Act {
    name.to_owned().try_into().unwrap()
}

/// A map in the making, one pixel to a tile.
#[derive(Clone)]
pub struct Sketch {
    rows: Vec<String>,
    layers: String,
    objects: String,
    last_id: u32,
}

impl Sketch {
    /// `#` is ground, `-` a platform and `P` the start.
    pub fn of(rows: &[&str]) -> Self {
        let rows: Vec<String> = rows.iter().map(|&row| row.to_owned()).collect();
        let start = rows.iter().zip(1..).find_map(|(row, y)| Some((row.find('P')?, y)));
        let sketch = Self { rows, layers: String::new(), objects: String::new(), last_id: 0 };
        match start {
            Some((x, y)) => sketch.point("start", [x as f32 + 0.5, y as f32], ""),
            None => sketch,
        }
    }

    /// Sixty tiles long and six high, with its floor at y = 7 and Pedro at `x`.
    pub fn hall(x: f32) -> Self {
        let (wall, air) = ("#".repeat(60), format!("#{}#", ".".repeat(58)));
        Self::of(&[&wall, &air, &air, &air, &air, &air, &air, &wall]).point("start", [x, 7.0], "")
    }

    /// `properties` is like `kind=guard facing=right`. Ids count from 1.
    pub fn area(mut self, class: &str, [x, y, width, height]: [f32; 4], properties: &str) -> Self {
        self.last_id += 1;
        let pairs = properties.split_whitespace().filter_map(|pair| pair.split_once('='));
        let properties: String = pairs
            .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
            .collect();
        let id = self.last_id;
        _ = write!(
            self.objects,
            r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}">
            <properties>{properties}</properties></object>"#
        );
        self
    }

    pub fn point(self, class: &str, [x, y]: [f32; 2], properties: &str) -> Self {
        self.area(class, [x, y, 0.0, 0.0], properties)
    }

    /// On the hall's floor.
    pub fn with(self, class: &str, x: f32, properties: &str) -> Self {
        self.point(class, [x, 7.0], properties)
    }

    /// The route `r` along the hall's floor, as `[x, z]`.
    pub fn route(self, points: &[[f32; 2]]) -> Self {
        points.iter().enumerate().fold(self, |sketch, (order, [x, z])| {
            sketch.with("path_point", *x, &format!("route=r order={order} z={z}"))
        })
    }

    pub fn wall(self, x: f32, properties: &str) -> Self {
        self.area("wall", [x, 1.0, 1.0, 6.0], properties)
    }

    pub fn cover(mut self, zone: &str, columns: std::ops::Range<usize>) -> Self {
        self.layers += &self.layer(&format!("zone-{zone}-cover"), |x, _| columns.contains(&x));
        self
    }

    fn layer(&self, name: &str, is_filled: impl Fn(usize, char) -> bool) -> String {
        let cells = self.rows.iter().flat_map(|row| row.chars().enumerate());
        let tiles: Vec<_> =
            cells.map(|(x, sign)| u8::from(is_filled(x, sign)).to_string()).collect();
        let (size, tiles) = (self.size(), tiles.join(","));
        format!(r#"<layer name="{name}" {size}><data encoding="csv">{tiles}</data></layer>"#)
    }

    fn size(&self) -> String {
        format!(r#"width="{}" height="{}""#, self.rows[0].len(), self.rows.len())
    }

    pub fn tmx(&self) -> String {
        let ground = self.layer("ground", |_, sign| sign == '#');
        let platforms = self.layer("platforms", |_, sign| sign == '-');
        let Self { layers, objects, .. } = self;
        format!(
            r#"<map orientation="orthogonal" {} tilewidth="1" tileheight="1">{ground}{platforms}
            {layers}<objectgroup name="things">{objects}</objectgroup></map>"#,
            self.size()
        )
    }

    pub fn files(&self) -> MapFiles {
        MapFiles::single("sketch.tmx", &self.tmx())
    }

    pub fn play(&self) -> Play {
        Play::of(Arc::new(self.files().level().unwrap()))
    }
}

#[derive(Clone)]
pub struct Play {
    pub run: Run,
    /// With the clock at which each came.
    pub events: Vec<(u32, Event)>,
}

impl Play {
    pub fn of(level: Arc<Level>) -> Self {
        Self { run: Run::new(level, tuning()), events: Vec::new() }
    }

    pub fn tick(&mut self, input: Input) -> &mut Self {
        let mut events = Vec::new();
        self.run.step(&input, &mut events);
        self.events.extend(events.into_iter().map(|event| (self.run.clock, event)));
        self
    }

    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.tick(input);
        }
        self
    }

    /// Returns the ticks that it took. Twenty seconds is a failure.
    #[track_caller]
    pub fn until(&mut self, input: Input, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..1200 {
            if is_done(self) {
                return ticks;
            }
            self.tick(input);
        }
        panic!("it never happened; Pedro is at {}", self.feet());
    }

    pub fn pedro(&self) -> &Pedro {
        &self.run.pedro
    }

    pub fn feet(&self) -> Vec2 {
        self.run.pedro.body.feet()
    }

    pub fn enemy(&self) -> &Enemy {
        &self.run.enemies[0]
    }

    pub fn is_caught(&self) -> bool {
        matches!(self.run.status, Status::Caught { .. })
    }

    pub fn was_seen(&self) -> bool {
        self.run.score.times_seen > 0
    }

    pub fn had(&self, event: Event) -> bool {
        self.events.iter().any(|(_, had)| *had == event)
    }

    /// A line for each event, without its details.
    pub fn timeline(&self) -> String {
        let line = |(clock, event): &(u32, Event)| {
            let text = format!("{event:?}");
            format!("{:5.2} s  {}\n", *clock as f32 / 60.0, text.split(" {").next().unwrap())
        };
        self.events.iter().map(line).collect()
    }
}
