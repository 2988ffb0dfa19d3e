//! What the game tells the player: banners and refusals.

use std::collections::VecDeque;

use egui::{Color32, Rect, pos2, vec2};
use shared::locale::Texts;

use super::{HudFrame, charms::Badge, team};
use crate::{
    data::{Data, Mode, Sigil},
    hud::{
        layout::Cut,
        pen::{Pen, Style},
        theme::{BONE, CURSE, EMBER, GOLD, LIFE, SOOT, WOUND},
    },
    state::{Event, Rank, Refusal, Seat},
    text,
};

const BANNER_SECONDS: f32 = 3.0;
/// A stage opens with its objective and then its twist, which take longer to read.
const OPENING_SECONDS: f32 = 5.5;
const REFUSAL_SECONDS: f32 = 1.8;

#[derive(Default)]
pub struct Notices {
    /// Events are kept, not their text, so that a change of language shows at once.
    queue: VecDeque<Event>,
    age: f32,
    /// With its seconds left.
    refusal: Option<(Rebuff, f32)>,
}

#[derive(Clone, Copy)]
enum Rebuff {
    Refused(Refusal),
    /// The compass was only tapped.
    NotHeld,
}

struct Banner {
    title: String,
    colour: Color32,
    hint: Option<String>,
}

impl Notices {
    pub fn observe(&mut self, event: &Event, own: Seat, data: &Data) {
        let is_news = match *event {
            Event::Refused { seat, why } if seat == own && why != Refusal::NotNow => {
                self.refusal = Some((Rebuff::Refused(why), REFUSAL_SECONDS));
                false
            }
            Event::Woke { .. } | Event::BellCalled { .. } | Event::ReliquaryAppeared { .. } => {
                (self.queue, self.age) = (VecDeque::new(), 0.0);
                true
            }
            Event::SigilUsed { seat, sigil: Sigil::LastCandle, .. } => seat == own,
            Event::WeaponLevelUp { seat, level, .. } => {
                seat == own && data.mechanics.builds.growth_at.contains(&level)
            }
            Event::Downed { seat }
            | Event::Revived { seat }
            | Event::Left { seat }
            | Event::Rejoined { seat } => seat != own,
            Event::WaveCame { .. }
            | Event::StageEventBegan(_)
            | Event::ObjectiveDone
            | Event::SecondaryDone
            | Event::CartBroke { .. }
            | Event::ImpatienceRose { .. }
            | Event::BossPhase { .. }
            | Event::EggDelivered { .. }
            | Event::Warded { up: false, .. } => true,
            Event::Refused { .. }
            | Event::StageBegan { .. }
            | Event::ObjectiveAdvanced { .. }
            | Event::Burrowed { .. }
            | Event::Teleported { .. }
            | Event::Warded { .. }
            | Event::LessonBegan(_)
            | Event::Sabotaged { .. }
            | Event::Chimed { .. }
            | Event::BellLanded { .. }
            | Event::Extracted
            | Event::ForgeOpened
            | Event::Checkpointed
            | Event::Ended(_)
            | Event::Fired { .. }
            | Event::Struck { .. }
            | Event::EnemyHit { .. }
            | Event::EnemyDied { .. }
            | Event::EnemyWindsUp { .. }
            | Event::EnemyShot { .. }
            | Event::HazardStruck { .. }
            | Event::Summoned { .. }
            | Event::Hurt { .. }
            | Event::Blocked { .. }
            | Event::Charmed { .. }
            | Event::Healed { .. }
            | Event::SigilUsed { .. }
            | Event::Offered { .. }
            | Event::AbilityUsed { .. }
            | Event::AstralPulse { .. }
            | Event::FlareThrown { .. }
            | Event::Pinged { .. }
            | Event::Said { .. }
            | Event::LevelUp { .. }
            | Event::Took { .. }
            | Event::Dealt { .. }
            | Event::Dug { .. }
            | Event::WallBroke { .. }
            | Event::Collected { .. }
            | Event::Opened { .. }
            | Event::Request(_)
            | Event::Refuge(_)
            | Event::Done(_)
            | Event::Achieved(_)
            | Event::JoinedPractice => false,
        };
        if is_news && self.queue.len() < 3 {
            self.queue.push_back(event.clone());
        }
    }

    pub fn tell_to_hold(&mut self) {
        self.refusal = Some((Rebuff::NotHeld, REFUSAL_SECONDS));
    }

    pub fn advance(&mut self, dt: f32) {
        // News that waits makes what is showing hurry.
        self.age += dt * self.queue.len() as f32;
        if self.age > BANNER_SECONDS {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    pub fn advance_refusal(&mut self, dt: f32) {
        self.refusal =
            self.refusal.map(|(why, left)| (why, left - dt)).filter(|(_, left)| *left > 0.0);
    }

    pub fn draw(&self, pen: &mut Pen, now: &HudFrame, top: f32) {
        let stage = &now.expedition.stage;
        let age = stage.seconds() % OPENING_SECONDS;
        if let Some(event) = self.queue.front() {
            headline(event, now, pen.texts).draw(pen, top, self.age.min(BANNER_SECONDS - self.age));
        } else if stage.bar < 0.5 {
            let banner = match (stage.seconds() / OPENING_SECONDS) as u32 {
                0 => Some(opening(now, pen.texts)),
                1 => twist(now, pen.texts),
                _ => None,
            };
            banner.iter().for_each(|it| it.draw(pen, top, age.min(OPENING_SECONDS - age)));
        }
    }

    pub fn draw_refusal(&self, pen: &mut Pen, data: &Data) {
        let Some((why, left)) = self.refusal else { return };
        let rect =
            Rect::from_center_size(pen.screen.lerp_inside(vec2(0.5, 0.66)), vec2(350.0, 34.0));
        pen.faded(left * 4.0, |pen| {
            pen.band(rect, SOOT.gamma_multiply(0.95));
            pen.floating(
                rect.shrink2(vec2(24.0, 2.0)),
                Style::text(18.0, WOUND),
                &match why {
                    Rebuff::Refused(why) => text::refusal(why, pen.texts),
                    Rebuff::NotHeld => {
                        let share = (data.sigil(Sigil::Compass).cost * 100.0).round();
                        pen.texts
                            .with("hint-hold", &[("share", pen.texts.lang().percent(share).into())])
                    }
                },
            );
        });
    }
}

fn objective(now: &HudFrame, texts: &Texts) -> Option<String> {
    let key = format!("objective-{}", now.expedition.stage.objective.kind.key());
    Some(format!("{}. {}", texts.get(&key), texts.get(&format!("{key}-hint"))))
}

fn opening(now: &HudFrame, texts: &Texts) -> Banner {
    let (expedition, number) = (now.expedition, now.expedition.stage.number);
    let biome = texts.get(&format!("biome-{}", expedition.biome().id));
    let stage = texts.with("stage", &[("stage", number.into())]);
    let title = match expedition.plan.mode {
        _ if number == 1 => biome,
        Mode::Endless => format!("{stage} · {biome}"),
        Mode::Standard | Mode::Procession | Mode::Brood | Mode::Tutorial => stage,
    };
    Banner { title, colour: GOLD, hint: objective(now, texts) }
}

/// The first stage says what sets its expedition apart, and any stage names mutators drawn for it.
fn twist(now: &HudFrame, texts: &Texts) -> Option<Banner> {
    let expedition = now.expedition;
    let (title, lines) = Badge::of_plan(expedition)?.describe(now, texts);
    let drawn = expedition.mutators().filter(|id| !expedition.plan.mutators.contains(id));
    let drawn: Vec<_> = drawn.map(|id| text::mutator(now.data, id, texts).title).collect();
    let hint = match drawn.is_empty() {
        true if expedition.stage.number > 1 => return None,
        true => lines.into_iter().next().map(|line| line.text),
        false => Some(drawn.join(" · ")),
    };
    Some(Banner { title, colour: CURSE, hint })
}

fn headline(event: &Event, now: &HudFrame, texts: &Texts) -> Banner {
    let of = |key: &str, seat: &Seat, colour| {
        let title = texts.with(key, &[("name", team::name(now.game, *seat, texts).into())]);
        Banner { title, colour, hint: None }
    };
    let plain = |key: &str, colour| Banner { title: texts.get(key), colour, hint: None };
    match event {
        Event::Downed { seat } => of("banner-downed", seat, WOUND),
        Event::Revived { seat } => of("banner-revived", seat, LIFE),
        Event::Left { seat } => of("banner-left", seat, BONE),
        Event::Rejoined { seat } => of("banner-rejoined", seat, LIFE),
        Event::ReliquaryAppeared { .. } => {
            Banner { hint: objective(now, texts), ..plain("banner-reliquary", GOLD) }
        }
        Event::StageEventBegan(omen) => plain(&format!("omen-{}", omen.key()), BONE),
        Event::Woke { rank: Rank::Boss, .. } => {
            let boss = match now.expedition.plan.mode {
                Mode::Brood => &now.data.modes.brood.mother,
                Mode::Standard | Mode::Endless | Mode::Procession | Mode::Tutorial => {
                    &now.expedition.biome().boss
                }
            };
            let name = format!("enemy-{}", now.data.enemies[boss.id()].id);
            let words = format!("{name}-wakes");
            Banner { hint: texts.has(&words).then(|| texts.get(&words)), ..plain(&name, WOUND) }
        }
        Event::Woke { rank: Rank::Custodian, .. } => plain("banner-custodian", WOUND),
        Event::Woke { .. } => plain("banner-guardian", WOUND),
        Event::BellCalled { .. } => plain("banner-bell", GOLD),
        Event::WeaponLevelUp { seat, slot, level } => {
            let slot = usize::from(*slot);
            // A union may have taken the weapon since.
            let held = now.expedition.players[*seat].build.weapons.get(slot);
            let title = held.map(|_| text::held(now.expedition, *seat, slot, texts).title);
            let hint = held.and_then(|held| text::growth(now.data, held, *level, texts));
            Banner { title: title.unwrap_or_default(), colour: GOLD, hint }
        }
        Event::ObjectiveDone => plain("banner-objective", LIFE),
        Event::SecondaryDone => plain("banner-secondary", LIFE),
        Event::CartBroke { .. } => plain("banner-cart", WOUND),
        Event::ImpatienceRose { .. } => plain("banner-impatience", WOUND),
        Event::BossPhase { .. } => plain("banner-phase", WOUND),
        Event::EggDelivered { spare: true, .. } => plain("banner-spare-egg", GOLD),
        Event::EggDelivered { .. } => plain("banner-egg", EMBER),
        Event::Warded { .. } => plain("banner-unwarded", LIFE),
        Event::SigilUsed { .. } => plain("banner-candle", GOLD),
        _ => plain("banner-wave", WOUND),
    }
}

impl Banner {
    /// `margin` is the seconds from whichever end of its time is nearer.
    fn draw(&self, pen: &mut Pen, top: f32, margin: f32) {
        let size =
            vec2(pen.screen.width().min(600.0), if self.hint.is_some() { 78.0 } else { 38.0 });
        let mut rect = Rect::from_min_size(pos2(pen.screen.center().x - size.x / 2.0, top), size);
        pen.faded(margin * 4.0, |pen| {
            pen.band(rect, SOOT.gamma_multiply(0.62));
            for y in [rect.top(), rect.bottom()] {
                let rule = Rect::from_center_size(pos2(rect.center().x, y), vec2(size.x, 1.0));
                pen.band(rule, self.colour.gamma_multiply(0.6));
            }
            let title = rect.cut_top(38.0).shrink2(vec2(16.0, 4.0));
            pen.floating(title, Style::title(23.0, self.colour), &self.title);
            if let Some(hint) = &self.hint {
                let rect = rect.expand2(vec2(-20.0, 5.0)).translate(vec2(0.0, -6.0));
                pen.floating(rect, Style::text(17.0, BONE), hint);
            }
        });
    }
}
