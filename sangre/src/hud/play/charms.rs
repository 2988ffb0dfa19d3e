//! Small medals for what holds all through a stage: passive sigils, the mode, twists and mutators.

use egui::{Color32, Rect, Vec2};
use shared::locale::Texts;

use super::HudFrame;
use crate::{
    data::{Id, Mode, Mutator, Sigil},
    hud::pen::Pen,
    state::Expedition,
    text::{self, Entry, Line},
};

#[derive(Clone, Copy)]
pub enum Badge {
    /// With whether it is spent.
    Sigil(Sigil, bool),
    Mode(Mode),
    /// An anomaly or a trial.
    Twists,
    Mutator(Id<Mutator>),
}

impl Badge {
    /// What sets an expedition apart from a standard one, if anything does.
    pub fn of_plan(expedition: &Expedition) -> Option<Self> {
        let (mode, twists) = (expedition.plan.mode, &expedition.plan.variant);
        let is_twisted = twists.anomaly.is_some()
            || twists.only_weapon.is_some()
            || twists.no_healing
            || twists.stages.is_some();
        match mode {
            _ if is_twisted => Some(Self::Twists),
            Mode::Standard | Mode::Tutorial => None,
            mode => Some(Self::Mode(mode)),
        }
    }

    fn picture(self, now: &HudFrame) -> String {
        let twists = &now.expedition.plan.variant;
        match (self, twists.anomaly) {
            (Self::Sigil(sigil, _), _) => format!("sigil_{}", sigil.key()),
            (Self::Mode(mode), _) => format!("mode_{}", mode.key()),
            (Self::Twists, Some(id)) => format!("anomaly_{}", now.data.anomalies[id].id),
            (Self::Twists, None) => format!("trial_{}", trial(now)),
            (Self::Mutator(id), _) => format!("mutator_{}", now.data.mutators[id].id),
        }
    }

    /// Its name, and what it does.
    pub fn describe(self, now: &HudFrame, texts: &Texts) -> (String, Vec<Line>) {
        let (data, twists) = (now.data, &now.expedition.plan.variant);
        let Entry { title, lines, .. } = match (self, twists.anomaly) {
            (Self::Sigil(sigil, _), _) => text::sigil(data, sigil, texts),
            (Self::Mode(mode), _) => text::mode(data, mode, texts),
            (Self::Twists, Some(id)) => text::anomaly(data, id, texts),
            (Self::Twists, None) => {
                let title = texts.get(&format!("banner-trial-{}", trial(now)));
                return (title, text::twists(data, twists, texts));
            }
            (Self::Mutator(id), _) => text::mutator(data, id, texts),
        };
        (title, lines)
    }
}

fn trial(now: &HudFrame) -> &'static str {
    match &now.expedition.plan.variant {
        twists if twists.only_weapon.is_some() => "weapon",
        twists if twists.no_healing => "class",
        _ => "biome",
    }
}

pub fn draw(pen: &mut Pen, row: Rect, now: &HudFrame) {
    // The Cartógrafo shows as the map itself.
    let passive = now.me.build.sigils.iter().filter(|it| !it.kind.is_active());
    // On a sofa each player's are in their panel.
    let sigils = passive.filter(|it| it.kind != Sigil::Cartographer && now.game.sofa().is_none());
    let mut charms: Vec<_> = sigils.map(|it| Badge::Sigil(it.kind, it.charge < 1.0)).collect();
    charms.extend(Badge::of_plan(now.expedition));
    charms.extend(now.expedition.mutators().map(Badge::Mutator));
    let step = (row.width() / (charms.len() + 1) as f32).min(row.height() + 2.0);
    for (index, charm) in charms.into_iter().enumerate() {
        let corner = row.min + Vec2::X * step * index as f32;
        let rect = Rect::from_min_size(corner, Vec2::splat(row.height()));
        let is_spent = matches!(charm, Badge::Sigil(_, true));
        pen.picture(&charm.picture(now), rect, Color32::from_gray(if is_spent { 80 } else { 255 }));
        if pen.is_pointed_at(rect) {
            let (title, lines) = charm.describe(now, pen.texts);
            pen.help = Some(crate::hud::pen::Help { beside: rect, title, lines });
        }
    }
}
