//! Every named thing has a medal, in its family's frame, with an emblem of its own.

use std::collections::BTreeSet;

use crate::{
    data::{Data, Mode, Sigil},
    hud::{Medal, Sheet},
    state::Origin,
};
use shared::data::DataFiles;

/// Each medal that the content calls for, with its frame.
fn wanted(data: &Data) -> Vec<(String, &'static str)> {
    let mut all = Vec::new();
    let mut want = |family: &str, id: &str, frame| all.push((format!("{family}_{id}"), frame));
    data.upgrades.rows().iter().for_each(|it| want("upgrade", &it.id, "mejora"));
    data.perks.rows().iter().for_each(|it| want("perk", &it.id, it.kind.key()));
    for class in data.classes.rows() {
        want("class", &class.id, "desafio");
        want("ability", &class.ability.id, "mejora");
        class.specs.iter().for_each(|it| want("spec", &it.id, "mejora"));
    }
    data.biomes.rows().iter().for_each(|it| want("biome", &it.id, "desafio"));
    data.mutators.rows().iter().for_each(|it| want("mutator", &it.id, "desafio"));
    data.anomalies.rows().iter().for_each(|it| want("anomaly", &it.id, "desafio"));
    data.home.well.rows().iter().for_each(|it| want("well", &it.id, "pozo"));
    data.home.achievements.rows().iter().for_each(|it| want("achievement", &it.id, "logro"));
    Mode::ALL.into_iter().for_each(|it| want("mode", it.key(), "desafio"));
    Sigil::ALL.into_iter().for_each(|it| want("sigil", it.key(), "sigilo"));
    for (origin, frame) in [
        (Origin::Allies, "don"),
        (Origin::Objects, "objeto"),
        (Origin::Equipment, "equipo"),
        (Origin::Relics, "reliquia"),
        (Origin::Blessings, "bendicion"),
        (Origin::Sigils, "sigilo"),
        (Origin::Hazards, "desafio"),
    ] {
        want("origin", origin.key(), frame);
    }
    all
}

#[test]
fn all_content_has_a_medal_in_the_frame_of_its_family() {
    let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
    for (name, frame) in wanted(&data) {
        let found = Medal::named(&name).map(|medal| medal.frame.clone());
        assert_eq!(found, Some(format!("medal_{frame}")), "{name}");
    }
}

#[test]
fn no_two_medals_look_alike() {
    let mut seen = BTreeSet::new();
    for (name, medal) in Medal::all() {
        assert!(seen.insert(medal), "{name} repeats {medal:?}");
    }
}

#[test]
fn every_frame_and_emblem_is_baked() {
    let [frames, glyphs] = [
        include_str!("../../../assets/pictures/medals.ron"),
        include_str!("../../../assets/pictures/glyphs.ron"),
    ]
    .map(|index| Sheet::new("atlas", shared::assets::Asset::Embedded(&[]), index).unwrap());
    for (name, medal) in Medal::all() {
        let counts = [frames.frames(&medal.frame).count(), glyphs.frames(&medal.glyph).count()];
        assert_eq!(counts, [1, 1], "{name}");
    }
}
