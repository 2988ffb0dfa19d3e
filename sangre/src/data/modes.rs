//! Sigils, anomalies and the numbers of the modes.

use glam::Vec2;
use serde::Deserialize;
use shared::data::DataError;

use super::{
    Checked, Data, Effects, EnemyKind, Link, Modifier, Twist, check_rows, ensure, listed,
    load::{SHORTEST, amounts},
    tuning::LARGEST,
    within,
};
use crate::math::{Cell, centre_of};

listed! {
    #[derive(Default)]
    Mode {
        #[default]
        Standard = "standard",
        Endless = "endless",
        Procession = "procesion",
        Brood = "cria",
        Tutorial = "tutorial",
    }
}

listed! {
    /// A tool that takes no weapon slot.
    Sigil {
        Cartographer = "cartografo",
        Compass = "brujula_de_sangre",
        Dowser = "zahori",
        CrowEye = "ojo_del_cuervo",
        ColdBlood = "sangre_fria",
        GraveMagnet = "iman_de_tumba",
        LastCandle = "ultima_vela",
        ShadowStep = "paso_de_sombra",
    }
}

impl Sigil {
    /// How many a player takes down.
    pub const CARRIED: usize = 2;
    /// Those that every profile has.
    pub const GIVEN: [Self; 2] = [Self::Cartographer, Self::Compass];

    /// Whether it has a button.
    pub fn is_active(self) -> bool {
        matches!(self, Self::Compass | Self::GraveMagnet | Self::ShadowStep)
    }
}

/// A sigil's numbers; `sigils.ron` says what they are to each.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SigilKind {
    pub sigil: Sigil,
    /// In ash.
    #[serde(default)]
    pub price: u32,
    #[serde(default)]
    pub cost: f32,
    #[serde(default)]
    pub cooldown: f32,
    #[serde(default)]
    pub seconds: f32,
    #[serde(default)]
    pub reach: f32,
    /// They fire whenever it acts.
    #[serde(default)]
    pub effects: Effects,
}

/// What makes an expedition anomalous.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anomaly {
    pub id: String,
    /// In place of the usual number.
    #[serde(default)]
    pub stages: Option<u8>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub effects: Effects,
    #[serde(default)]
    pub twists: Vec<(Twist, f32)>,
}

macro_rules! mode_sections {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $field: $kind,)*
        }
    )*};
}

mode_sections! {
    Modes {
        kit: KitTuning, trials: TrialTuning, abyss: AbyssTuning, endless: EndlessTuning,
        procession: ProcessionTuning, brood: BroodTuning, tutorial: TutorialTuning,
    }
    KitTuning { honed: f32, piece_level: f32, piece_levels: u8 }
    TrialTuning { weapon_stages: u8, weapon_level: u8, weapon_damage: f32, biome_stages: u8 }
    AbyssTuning { life: f32, damage: f32, elites: f32, strays: f32 }
    EndlessTuning {
        short_stages: u8, pace: f32, numbers: f32, jump_life: f32, jump_damage: f32, side: u8,
        side_every: u8, side_most: u8,
    }
    ProcessionTuning {
        stages: u8, seconds: f32, reach: f32, monk: Link<EnemyKind>, monks: u8, monk_seconds: f32,
        fouling: f32,
    }
    BroodTuning {
        stages: u8, quota: u8, spare: u8, burden: f32, reach: f32, gargoyle: Link<EnemyKind>,
        gargoyles: u8, egg_souls: f32, egg_gold: u8, egg_iron: f32,
        numbers: f32, spare_gold: u8, spare_souls: f32, mother: Link<EnemyKind>,
    }
    TutorialTuning {
        walker: Link<EnemyKind>, ring: u8, prisoner_seconds: f32, gold: f32, iron: f32, blood: f32,
        map: Vec<String>,
    }
}

impl Data {
    pub fn sigil(&self, sigil: Sigil) -> &SigilKind {
        &self.sigils[sigil as usize]
    }

    pub(super) fn check_modes(&self) -> Result<(), DataError> {
        self.check_sigils().map_err(|cause| DataError::invalid("sigils.ron", cause))?;
        self.check_mode_numbers().map_err(|cause| DataError::invalid("modes.ron", cause))?;
        check_rows("anomalies.ron", &self.anomalies, |anomaly| {
            ensure(anomaly.stages != Some(0), "it needs a stage at least")?;
            anomaly.twists.iter().try_for_each(|twist| within("a twist", twist.1, -1.0..=99.0))?;
            self.check_powers(&anomaly.modifiers, &anomaly.effects)
        })
    }

    fn check_sigils(&self) -> Checked {
        let in_order = self.sigils.iter().map(|row| row.sigil).eq(Sigil::ALL);
        ensure(in_order, "it needs each sigil once, in the usual order")?;
        self.sigils.iter().try_for_each(|row| {
            within("cost", row.cost, 0.0..=0.99)?;
            within("reach", row.reach, 0.0..=200.0)?;
            amounts(&[row.cooldown, row.seconds])?;
            self.check_powers(&[], &row.effects)
        })
    }

    fn check_mode_numbers(&self) -> Checked {
        let Modes { kit, trials, abyss, endless, procession, brood, tutorial } = &self.modes;
        amounts(&[kit.honed, kit.piece_level, trials.weapon_damage, abyss.elites])?;
        amounts(&[
            brood.egg_iron,
            procession.fouling,
            brood.spare_souls,
            tutorial.gold,
            tutorial.iron,
        ])?;
        amounts(&[tutorial.blood, procession.reach, brood.reach, brood.egg_souls, brood.numbers])?;
        within("abyss.life", abyss.life, 1.0..=2.0)?;
        within("abyss.damage", abyss.damage, 1.0..=2.0)?;
        within("abyss.strays", abyss.strays, 0.0..=1.0)?;
        within("brood.burden", brood.burden, 0.0..=0.8)?;
        let most = self.tuning.levels.weapon_most.into();
        within("trials.weapon_level", trials.weapon_level.into(), 1.0..=most)?;
        [endless.pace, endless.numbers, endless.jump_life, endless.jump_damage]
            .into_iter()
            .chain([procession.seconds, procession.monk_seconds, tutorial.prisoner_seconds])
            .try_for_each(|number| within("each factor and time", number, SHORTEST..=LARGEST))?;
        [trials.weapon_stages, trials.biome_stages, procession.stages, brood.stages]
            .into_iter()
            .chain([endless.side_every, brood.quota, brood.spare])
            .try_for_each(|count| within("each count", count.into(), 1.0..=50.0))?;
        [&procession.monk, &brood.gargoyle, &brood.mother, &tutorial.walker]
            .into_iter()
            .try_for_each(|link| link.resolve(&self.enemies))?;
        tutorial.check_map()
    }
}

impl TutorialTuning {
    fn check_map(&self) -> Checked {
        let side = self.map.len();
        within("the tutorial map's side", side as f32, 16.0..=160.0)?;
        let square = self.map.iter().all(|row| row.is_ascii() && row.len() == side);
        ensure(square, "the tutorial's map must be square")?;
        let inside = |row: &String| row[1..side - 1].to_owned();
        let marks: String = self.map[1..side - 1].iter().map(inside).collect();
        let missing = "SmzsDpB".chars().find(|&mark| !marks.contains(mark));
        missing.map_or(Ok(()), |mark| Err(format!("the tutorial's map has no '{mark}'")))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = (0..).zip(&self.map);
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (Cell::new(x, y), it)))
    }

    /// The middle of each cell with a mark.
    pub(crate) fn marks(&self, mark: char) -> impl Iterator<Item = Vec2> {
        self.cells().filter(move |cell| cell.1 == mark).map(|cell| centre_of(cell.0))
    }
}
