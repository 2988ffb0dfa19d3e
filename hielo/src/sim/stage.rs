//! Bringing a new game to a given moment, for pictures, benchmarks and tests.

use glam::{Vec3, Vec3Swizzles};

use super::{
    Ball, Body, Game, Gun, Input, Lesson, Lift, Place, Player, Screen, State, Tanks, World,
    data::{Find, Rules, Upgrade},
    deck::Stall,
    pool::{HALF, TICKS_PER_SECOND},
};

/// A moment of the game that `--set screen=` can open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Title,
    Start,
    Deck,
    Tunnel,
    Heap,
    Cave,
    Stuck,
    LastStretch,
    Shine,
    Shop,
    Catalogue,
    Fossil,
    Ending,
    Busiest,
}

impl Scene {
    #[rustfmt::skip]
    const ALL: [Self; 14] = [
        Self::Title, Self::Start, Self::Deck, Self::Tunnel, Self::Heap, Self::Cave, Self::Stuck,
        Self::LastStretch, Self::Shine, Self::Shop, Self::Catalogue, Self::Fossil, Self::Ending,
        Self::Busiest,
    ];
    #[rustfmt::skip]
    pub const NAMES: [&str; 14] = [
        "title", "start", "deck", "tunnel", "heap", "cave", "stuck",
        "last", "shine", "shop", "catalogue", "fossil", "ending",
        "busiest",
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::ALL[index])
    }
}

impl Game {
    /// Starts over from a new pool, at the module that is open unless the scene needs another.
    pub fn stage(&mut self, scene: Scene) {
        let rules = &self.rules.clone();
        if scene == Scene::Title {
            self.screen = Screen::Title;
            return;
        }
        let done = match scene {
            Scene::Shop | Scene::Deck => self.world.module.max(2),
            Scene::Catalogue | Scene::Fossil => self.world.module.max(4),
            Scene::Ending => usize::MAX,
            _ => self.world.module,
        };
        self.world = World::new(0, rules);
        self.world.skip_modules(done, rules);
        self.screen = Screen::Play;
        let world = &mut self.world;
        match scene {
            Scene::Title | Scene::Start => return,
            Scene::Deck => {
                world.player =
                    Player::new(Vec3::Z * 2.2, Place::Deck, Stall::Pump.centre() + Vec3::Y)
            }
            Scene::Tunnel => world.stage_tunnel(rules),
            Scene::Heap => world.stage_heap(90, rules),
            Scene::Busiest => world.stage_busiest(rules),
            Scene::Cave => world.stage_cave(rules),
            Scene::Stuck => world.stage_stuck(rules),
            Scene::LastStretch => world.stage_remains(1.0, rules),
            Scene::Shine => world.stage_remains(0.2, rules),
            Scene::Shop => self.stage_stall(Stall::Shop),
            Scene::Catalogue => self.stage_stall(Stall::Catalogue),
            Scene::Fossil => self.stage_stall(Stall::Workshop),
            Scene::Ending => world.mount_bones(&mut Vec::new()),
        }
        self.world.learnt.extend(Lesson::ALL);
        if !matches!(scene, Scene::Busiest | Scene::Shine) {
            for _ in 0..TICKS_PER_SECOND / 2 {
                self.step(&Input::default());
            }
        }
    }

    fn stage_stall(&mut self, stall: Stall) {
        let feet = stall.centre() - Vec3::Z * 2.0;
        self.world.player = Player::new(feet, Place::Deck, stall.centre() + Vec3::Y);
        self.world.stock.money += 15_000;
        self.step(&Input { interact: true, ..Input::default() });
    }
}

impl World {
    /// Takes all that the first `count` modules hold, and buys what it can, cheapest first.
    pub(super) fn skip_modules(&mut self, count: usize, rules: &Rules) {
        for module in rules.modules.iter().take(count) {
            self.mount_bones(&mut Vec::new());
            self.ice.carve(self.corners(), |_| -1.0);
            self.items.drain(..).for_each(|item| self.stock.add(item.find));
            for vein in self.veins.drain(..) {
                (0..vein.chunks).for_each(|_| self.stock.add(Find::Mineral(vein.mineral)));
            }
            self.open_caves.fill(true);
            self.tally.melted += module.litres;
            self.tally.sold += module.litres;
            self.stock.money += module.litres;
            self.complete_if_melted(rules, &mut Vec::new());
            self.learnt.extend(Lesson::ALL);
        }
        let price =
            |world: &Self, upgrade| Some((world.stock.check(upgrade, rules).ok()?.water, upgrade));
        while let Some((_, cheapest)) =
            Upgrade::ALL.into_iter().filter_map(|u| price(self, u)).min()
        {
            self.buy(cheapest, rules, &mut Vec::new());
        }
    }

    fn corners(&self) -> [Vec3; 2] {
        let corner = Vec3::new(HALF.x, 0.0, HALF.y);
        [(-corner).with_y(self.ice.floor()), corner.with_y(self.ice.top() + 1.0)]
    }

    /// Takes away the ice inside a shape, as if it had been melted and sold. Places are measured
    /// from the top of the module.
    fn dig(&mut self, rules: &Rules, outside: impl Fn(Vec3) -> f32) {
        let (top, before) = (self.ice.top(), self.litres_left(rules));
        self.ice.carve(self.corners(), |point| outside(point - Vec3::Y * top) + scallops(point));
        self.open_broken_caves(rules, &mut Vec::new());
        let litres = before - self.litres_left(rules);
        self.tally.melted += litres;
        self.tally.sold += litres;
        (0..8).for_each(|_| self.ice.settle());
    }

    /// Puts the player on the first ice below a point, measured from the top of the module.
    fn stand(&mut self, above: Vec3, looking_at: Vec3) {
        let top = Vec3::Y * self.ice.top();
        let drop = self.ice.cast(above + top, -Vec3::Y, 10.0, 0.28).unwrap_or(0.0);
        self.player =
            Player::new(above + top - Vec3::Y * (drop + 0.28), Place::Pool, looking_at + top);
        self.lift = Lift::parked_on(&self.ice);
        self.hose.tank_z = above.z;
    }

    fn stage_tunnel(&mut self, rules: &Rules) {
        let way = [(-1.2, 0.2, -0.2), (-1.4, -1.4, 0.6), (-2.2, -1.6, 1.3), (-3.9, -1.7, 2.0)]
            .map(Vec3::from);
        self.dig(rules, |point| {
            let legs = way.windows(2).map(|leg| to_segment(point, leg[0], leg[1]));
            legs.fold(point.distance(Vec3::new(-0.3, -0.3, 0.0)) - 0.9, f32::min) - 1.05
        });
        self.stand(Vec3::new(-0.75, -1.0, 0.35), way[3]);
    }

    fn stage_heap(&mut self, balls: usize, rules: &Rules) {
        let bowl = Vec3::new(-2.4, 1.5, 1.7);
        self.dig(rules, |point| point.distance(bowl) - 2.3);
        self.rain(balls, bowl.with_y(0.0), 1.2, rules);
        for _ in 0..2 * TICKS_PER_SECOND {
            self.balls.step(&self.ice, &rules.tuning, &mut Vec::new());
        }
        self.rain(balls / 2, bowl.with_y(-0.9), 0.9, rules);
        self.stand(Vec3::new(-1.2, 1.0, 0.5), bowl.with_y(-0.4));
    }

    /// The jet at its widest on uneven ice, among as many balls as there can be.
    fn stage_busiest(&mut self, rules: &Rules) {
        self.dig(rules, |point| -0.1 - point.y);
        let (most, darkest) = (rules.tuning.balls.most, rules.tuning.balls.darkest());
        // Balls merge as they settle, so they are topped up several times.
        for _ in 0..8 {
            for _ in 0..TICKS_PER_SECOND / 2 {
                self.balls.step(&self.ice, &rules.tuning, &mut Vec::new());
            }
            for index in self.balls.all.len()..most {
                let above =
                    self.scatter() * Vec3::new(4.6, 0.05, 3.6) + Vec3::Y * (self.ice.top() + 0.2);
                self.add_ball(above, (index % 4) as u8 % (darkest + 1), 1);
            }
        }
        // They hold so little that a bot sees no reason to vacuum them.
        self.tally.melted -= self.balls.litres() - most as u32;
        self.balls.all.iter_mut().for_each(|ball| ball.litres = 1);
        self.gun.width = Gun::WIDEST;
        self.tanks.hot = Tanks::hot_size(&self.stock, rules);
        self.stand(Vec3::new(-3.4, 1.0, -3.2), Vec3::new(-1.4, -0.1, -1.0));
    }

    fn stage_cave(&mut self, rules: &Rules) {
        let Some(cave) = self.open_module(rules).caves.first() else {
            return;
        };
        let top = Vec3::Y * self.ice.top();
        let (middle, radii) = (cave.chambers[0].at - top, cave.chambers[0].radii);
        let goal = cave.veins.first().map_or(middle - Vec3::X, |vein| vein.at - top);
        let door = middle + (middle - goal).with_y(0.0).normalize_or(Vec3::X) * radii.x * 1.1;
        self.dig(rules, |point| to_segment(point, door, door + Vec3::Y * 4.0) - 0.85);
        self.stand(door + Vec3::Y * 0.3, goal);
    }

    fn stage_stuck(&mut self, rules: &Rules) {
        self.stage_heap(20, rules);
        let too_wide = self.items.iter().position(|item| !self.fits_nozzle(item.find, rules));
        if let Some(index) = too_wide {
            self.items[index].state = State::Stuck;
        }
    }

    /// Leaves a few lumps of ice, whose size goes with `scale`.
    fn stage_remains(&mut self, scale: f32, rules: &Rules) {
        let floor = self.ice.floor() - self.ice.top();
        let lumps = [
            (4.6, 0.6, 3.4, 1.5),
            (1.8, 0.0, -1.6, 0.9),
            (4.9, 1.9, -2.0, 1.0),
            (0.8, 0.0, 2.9, 0.8),
        ];
        self.dig(rules, |point| {
            let inside = lumps
                .map(|(x, y, z, size)| size * scale - point.distance(Vec3::new(x, floor + y, z)));
            inside.into_iter().fold(f32::MIN, f32::max)
        });
        self.stand(Vec3::new(-2.9, -1.0, -1.5), Vec3::new(4.0, floor + 1.2, 1.0));
    }

    fn rain(&mut self, balls: usize, centre: Vec3, spread: f32, rules: &Rules) {
        for index in 0..balls {
            let at = centre + self.scatter() * spread + Vec3::Y * (self.ice.top() + spread);
            let shade = (index * index % 7) as u8 % (rules.tuning.balls.darkest() + 1);
            self.add_ball(at, shade, rules.tuning.balls.palest_litres << shade);
        }
    }

    fn add_ball(&mut self, at: Vec3, shade: u8, litres: u32) {
        self.tally.melted += litres;
        self.balls.all.push(Ball { body: Body::new(at, Vec3::ZERO), shade, litres, age: u8::MAX });
    }
}

fn to_segment(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

/// The unevenness that a jet leaves.
fn scallops(point: Vec3) -> f32 {
    let skewed = point * 4.3 + point.zxy() * 2.1;
    0.07 * libm::sinf(skewed.x) * libm::sinf(skewed.y) * libm::sinf(skewed.z)
}
