//! Enemies, alive and falling apart.

use glam::{Affine3A, Vec2};
use shared::settings::Quality;

use super::Moment;
use crate::{
    data::{Attack, Biome, Data, Element, EnemyKind, Gait, Id, Status},
    math::DT,
    state::{Activity, Affix, Enemy, Event, Rank},
    view::{
        canvas::{Canvas, presented, standing},
        figures::{Prominence, Tint},
        model::ModelId,
        paint::{ASTRAL, CURSE, DANGER, FIRE, GOLD, LIFE, Rgb, WHITE, ease_out, lift, roll_of},
        pose::{JointRole, Pose},
        sprites::{Ink, Layer, Picture, Sprite},
    },
};

const DEATH_SECONDS: f32 = 0.5;
const MOST_CORPSES: usize = 48;
const WARD: Rgb = Rgb(0xa8c4e0);

struct Corpse {
    kind: Id<EnemyKind>,
    rank: Rank,
    at: Vec2,
    facing: Vec2,
    /// From 0 to 1.
    gone: f32,
}

/// A kind's model, and its light twin for crowds, with their triangles.
#[derive(Clone, Copy)]
struct Models {
    near: (ModelId, usize),
    far: (ModelId, usize),
}

#[derive(Default)]
pub struct Horde {
    corpses: Vec<Corpse>,
    /// The enemies in view: how far from the camera's target, and their place in the stage.
    seen: Vec<(f32, usize)>,
}

impl Horde {
    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::EnemyDied { kind, rank, at, facing, .. }
                if self.corpses.len() < MOST_CORPSES || rank.is_elite() =>
            {
                self.corpses.push(Corpse { kind, rank, at, facing, gone: 0.0 });
            }
            Event::StageBegan { .. } => self.corpses.clear(),
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.corpses.retain_mut(|corpse| {
            let slowness = if corpse.rank >= Rank::Custodian { 3.0 } else { 1.0 };
            corpse.gone += dt / (DEATH_SECONDS * slowness);
            corpse.gone < 1.0
        });
    }

    /// Reads a biome's common enemies and makes room for them, before they come.
    pub fn prepare(canvas: &mut Canvas, data: &Data, biome: &Biome) {
        for kind in biome.horde.iter().map(|spawn| &spawn.enemy).chain([&biome.swarm]) {
            let models = Models::of(canvas, &data.enemies[kind.id()]);
            canvas.figures.reserve(models.near.0, 32);
            canvas.figures.reserve(models.far.0, 128);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, now: &Moment) {
        let (enemies, target) = (&now.stage.enemies, canvas.lens.target);
        let mut by_kind = vec![None; now.data.enemies.rows().len()];
        let mut models_of = |canvas: &mut Canvas, kind: Id<EnemyKind>| {
            *by_kind[kind.index()]
                .get_or_insert_with(|| Models::of(canvas, &now.data.enemies[kind]))
        };
        // Everyone gets the light model; what is left of the budget goes to the nearest.
        let mut spare: usize = if canvas.tier.now == Quality::Low { 26_000 } else { 260_000 };
        self.seen.clear();
        for (index, enemy) in enemies.iter().enumerate() {
            if canvas.lens.sees(enemy.at, 0.5 + enemy.radius * 2.0) {
                spare = spare.saturating_sub(models_of(canvas, enemy.kind).far.1);
                self.seen.push((lift(enemy.at, 0.0).distance_squared(target), index));
            }
        }
        self.seen.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for &(_, index) in &self.seen {
            let (enemy, models) = (&enemies[index], models_of(canvas, enemies[index].kind));
            let extra = models.near.1.saturating_sub(models.far.1);
            let near = extra <= spare || enemy.rank >= Rank::Marked;
            spare = spare.saturating_sub(extra);
            draw_enemy(canvas, now, enemy, if near { models.near.0 } else { models.far.0 });
        }
        for corpse in &self.corpses {
            let models = models_of(canvas, corpse.kind);
            corpse.draw(canvas, if spare > 0 { models.near.0 } else { models.far.0 }, now.flashes);
            spare = spare.saturating_sub(models.near.1);
        }
    }
}

impl Models {
    fn of(canvas: &mut Canvas, kind: &EnemyKind) -> Self {
        let (is_low, library) = (canvas.tier.now == Quality::Low, &mut canvas.figures.library);
        let near = library.find(&[&kind.look]);
        let far = library.try_find(&[&kind.look, "_far"]);
        let far = far.map_or(near, |far| if is_low { library.welded(far) } else { far });
        let [near, far] = [near, far].map(|id| (id, library[id].geometry.triangles.len()));
        Self { near, far }
    }
}

impl Corpse {
    fn draw(&self, canvas: &mut Canvas, model: ModelId, flashes: bool) {
        let (gone, fall) = (self.gone, ease_out(self.gone));
        let at = lift(self.at - self.facing * 0.5 * fall, 1.4 * gone * (1.0 - gone));
        let scale = self.rank.scale() * (1.0 - gone * gone * gone);
        let place = presented(at, self.facing, scale) * Affine3A::from_rotation_x(-1.3 * fall);
        let tint = Tint::NONE.flashed(WHITE, (0.6 - gone * 5.0) * f32::from(flashes));
        canvas.figures.put(
            model,
            place,
            &Pose { broken: fall, open: 1.0, ..Pose::default() },
            tint,
        );
    }
}

fn draw_enemy(canvas: &mut Canvas, now: &Moment, enemy: &Enemy, model: ModelId) {
    let (kind, at) = (&now.data.enemies[enemy.kind], now.place(enemy.was, enemy.at));
    let own = roll_of(enemy.uid.0, 0);
    let fresh = |tick: u32, seconds: f32| match tick {
        0 => 0.0,
        _ => {
            (1.0 - (now.stage.tick.saturating_sub(tick) as f32 + now.blend) * DT / seconds).max(0.0)
        }
    };
    let (hit, bite) = (fresh(enemy.hit_tick, 0.16), fresh(enemy.bite_tick, 0.35));
    let tall = canvas.figures.library[model].height;
    let mut pose = pose_of(enemy, kind, canvas.time, own);
    let buried = match enemy.activity {
        Activity::Rising { done } => 1.0 - done,
        Activity::Sinking { done } => done,
        Activity::Chasing | Activity::WindingUp { .. } | Activity::Charging { .. } => 0.0,
    };
    // The great ones are hit all the time, and would never be seen in their own colours.
    let flinch = if enemy.rank >= Rank::Altar { hit * 0.1 } else { hit };
    pose.lean += 0.6 * bite - 0.55 * flinch;
    pose.raise += 0.5 * bite + 0.6 * buried;
    pose.open = pose.open.max(bite);

    let hover = if matches!(kind.gait, Gait::Flies | Gait::Haunts) {
        0.5 + 0.1 * (pose.stride * 0.5).cos()
    } else {
        0.0
    };
    let foot = lift(at, hover - buried * tall);
    let scale =
        enemy.rank.scale() * if enemy.rank == Rank::Horde { 1.02 + 0.16 * own } else { 1.0 };
    let place = match kind.gait {
        Gait::Stands => standing(foot, Vec2::Y, scale),
        Gait::Walks | Gait::Flies | Gait::Haunts => {
            presented(foot, enemy.facing, scale * (1.0 + 0.1 * flinch))
        }
    };
    let tint =
        tint_of(enemy, canvas.time).flashed(WHITE, flinch * if now.flashes { 0.6 } else { 0.2 });
    canvas.figures.put(model, place, &pose, tint);
    if enemy.rank >= Rank::Elite {
        canvas.figures.promote(model, Prominence::Outlined);
    } else if canvas.tier.now > Quality::Low {
        canvas.figures.promote(model, Prominence::ThroughWalls);
    }
    canvas.blob(at, enemy.radius * if buried > 0.0 { 2.0 } else { 1.45 });
    if enemy.rank > Rank::MiniElite {
        mark_great(canvas, enemy, model, at, tall * scale);
    }
    if enemy.warded {
        draw_ward(canvas, now, enemy, at, tall * scale);
    }
    if enemy.suffers(Status::Burn) && own < 0.6 {
        let picture = Picture(Sprite::Flame, (canvas.time * 18.0 + own * 40.0) as usize);
        canvas.sprites.billboard(
            picture,
            lift(at + Vec2::Y * 0.2, hover + tall),
            0.3,
            Ink::glow(FIRE, 0.9),
        );
    }
}

fn pose_of(enemy: &Enemy, kind: &EnemyKind, time: f32, own: f32) -> Pose {
    let rate = match kind.gait {
        Gait::Flies => 17.0,
        Gait::Walks | Gait::Haunts | Gait::Stands => {
            (3.0 + kind.speed * 2.6) / (0.65 + enemy.radius)
        }
    };
    let still = enemy.suffers(Status::Stun) || kind.gait == Gait::Stands;
    let mut pose = Pose {
        stride: time * rate * (0.9 + 0.2 * own) + own * 60.0,
        pace: f32::from(!still),
        lean: 0.08,
        wings_hidden: enemy.phase == 0,
        ..Pose::default()
    };
    match enemy.activity {
        Activity::WindingUp { index, done } => {
            let wound = ease_out(done * 1.4);
            // The blow falls in the last moment of the warning.
            let fallen = ((done - 0.88) / 0.12).max(0.0);
            (pose.pace, pose.open) = (0.0, wound);
            (pose.raise, pose.lean) = match kind.moves.get(usize::from(index)).map(|it| &it.does) {
                Some(Attack::Charge { .. }) => (-0.4 * wound, 0.55 * wound),
                Some(Attack::Volley { .. }) => (0.55 * wound, -0.1 * wound),
                _ => (1.25 * wound - 1.1 * fallen, -0.3 * wound + 0.8 * fallen),
            };
        }
        Activity::Charging { .. } => (pose.stride, pose.lean, pose.open) = (time * 24.0, 0.5, 1.0),
        Activity::Rising { .. } | Activity::Sinking { .. } | Activity::Chasing => {}
    }
    pose
}

fn tint_of(enemy: &Enemy, time: f32) -> Tint {
    if let Activity::WindingUp { done, .. } = enemy.activity {
        // The great ones' outline and warnings say enough, and they would lose their colours.
        let most = if enemy.rank >= Rank::Guardian { 0.12 } else { 0.7 };
        return Tint::rim(DANGER, 0.25 + most * done);
    }
    if enemy.warded {
        return Tint::wash(WARD, 0.12);
    }
    let status = Status::ALL.into_iter().find(|&status| enemy.suffers(status));
    match (enemy.rank, status) {
        (Rank::MiniElite, _) => Tint::wash(CURSE, 0.42),
        (Rank::Marked, _) => Tint::rim(GOLD, 1.0 + 0.3 * (time * 5.0).sin()),
        (Rank::Altar, _) => Tint::rim(DANGER, 0.25),
        (Rank::Elite, _) => Tint::rim(Rgb(0xff7040), 0.5),
        (Rank::Horde, Some(Status::Burn)) => Tint::wash(FIRE, 0.25),
        (Rank::Horde, Some(Status::Poison)) => Tint::wash(LIFE, 0.16),
        (Rank::Horde, Some(Status::Bleed)) => Tint::wash(Rgb::of(Element::Blood), 0.2),
        (Rank::Horde, Some(Status::Cold)) => Tint::wash(ASTRAL, 0.3),
        (Rank::Horde, Some(Status::Stun)) => Tint::rim(GOLD, 0.4),
        (Rank::Horde, Some(Status::Fear)) => Tint::wash(Rgb(0xd8e0f0), 0.3),
        (Rank::Horde, Some(Status::Charm)) => Tint::wash(Rgb(0xff8ad0), 0.45),
        (Rank::Horde, Some(Status::Mark)) => Tint::rim(WHITE, 0.7),
        (Rank::Horde, Some(Status::Curse)) => Tint::rim(CURSE, 0.6),
        // The moon on their backs, so that no threat is lost in the dark.
        (Rank::Horde, None) => Tint::rim(Rgb(0xf0b0a0), 0.3),
        _ => Tint::rim(Rgb(0xff5038), 0.22),
    }
}

/// Stones circle a warded mother, and a thread leads from her to each of the young to be killed.
fn draw_ward(canvas: &mut Canvas, now: &Moment, mother: &Enemy, at: Vec2, tall: f32) {
    let stone = canvas.model(&["tiro_rock"]);
    for turn in (0..9u8).map(f32::from) {
        let way = Vec2::from_angle(canvas.time * 1.4 + turn * 0.7);
        let place =
            lift(at + way * (mother.radius + 0.9), tall * (0.45 + 0.15 * (turn * 2.1).sin()));
        canvas.figures.put(
            stone,
            standing(place, way, 2.2),
            &Pose::default(),
            Tint::rim(WARD, 0.2),
        );
    }
    let Some(brood) = &now.data.enemies[mother.kind].brood else { return };
    let is_hers = |it: &&Enemy| it.kind == brood.enemy.id() && it.rank == Rank::MiniElite;
    for young in now.stage.enemies.iter().filter(is_hers) {
        let (there, ink) = (now.place(young.was, young.at), Ink::glow(WARD, 0.8));
        canvas.sprites.streak(Sprite::Spark, lift(at, tall * 0.5), lift(there, 1.0), 0.12, ink);
        canvas.sprites.ring(Layer::Over, there, young.radius + 0.4, 0.07, ink);
    }
}

/// A light and a seal for an altar, an elite or a boss, and a mote for each modifier.
fn mark_great(canvas: &mut Canvas, enemy: &Enemy, model: ModelId, at: Vec2, tall: f32) {
    // An objective's seal is gold, like all that a player should go to.
    let colour = if matches!(enemy.rank, Rank::Marked | Rank::Altar) { GOLD } else { DANGER };
    let turned = Vec2::from_angle(canvas.time * 0.7) * (enemy.radius + 0.55);
    canvas.sprites.decal(Sprite::Seal, at, turned, Ink::glow(colour, 0.75));
    let light = if enemy.rank >= Rank::Custodian { Rgb(0xffd8b8) } else { colour };
    canvas.lights.glow(
        at + Vec2::Y * (enemy.radius + 0.6),
        light.linear() * 1.3,
        2.5 + enemy.radius * 2.5,
    );
    let flames: Vec<_> = canvas.figures.sockets(model, JointRole::Flame).collect();
    for flame in flames {
        canvas.flame(flame.translation.into(), 0.45, Rgb(0xff4a30));
    }
    for (affix, turn) in Affix::ALL.into_iter().filter(|&affix| enemy.has(affix)).zip(0u8..) {
        let colour = match affix {
            Affix::Fast => GOLD,
            Affix::Shielded => ASTRAL,
            Affix::Explosive => FIRE,
            Affix::Regenerating => LIFE,
            Affix::Vampiric => DANGER,
        };
        let round =
            Vec2::from_angle(canvas.time * 3.0 + f32::from(turn) * 3.1) * (enemy.radius + 0.4);
        canvas.sprites.billboard(
            Sprite::Soul,
            lift(at + round, tall * 0.7),
            0.3,
            Ink::glow(colour, 1.0),
        );
    }
    if enemy.shield > 0.0 {
        let bubble = Vec2::X * tall * 0.75;
        let centre = lift(at, tall * 0.5);
        canvas.sprites.turned(
            Layer::Over,
            Sprite::Wave.into(),
            centre,
            bubble,
            Ink::glow(ASTRAL, 0.36),
        );
    }
}
