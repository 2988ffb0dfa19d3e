use std::path::Path;

use hielo::{
    data::{Find, IceKind, Room, Upgrade},
    game::Setup,
    pool::{HALF, SHAFT_RADIUS},
};
use shared::locale::{Lang, Texts};

use crate::scenario::{DATA, Scenario, edited};

#[test]
fn the_pool_holds_6_modules_24_fish_14_bones_and_5_minerals() {
    let kinds = &DATA.kinds;
    assert_eq!(
        [DATA.modules.len(), kinds.fish.len(), kinds.bones.len(), kinds.minerals.len()],
        [6, 24, 14, 5]
    );
    assert_eq!((HALF.x * 2.0, HALF.y * 2.0), (10.0, 8.0));
    for (index, module) in DATA.modules.iter().enumerate() {
        assert!(module.top - module.floor >= 3.0);
        let is_like = |other: &hielo::data::Module| {
            other.look.ice == module.look.ice || other.look.pattern == module.look.pattern
        };
        assert!(!DATA.modules[..index].iter().any(is_like));
        assert_eq!(
            module.frozen.iter().filter(|(find, _)| matches!(find, Find::Fish(_))).count(),
            4
        );
    }
    assert_eq!(kinds.bones.iter().filter(|bone| bone.room == Room::WholeTank).count(), 3);
}

#[test]
fn each_module_has_its_own_ice_and_six_objects_of_which_one_is_large() {
    let own: Vec<_> = DATA.modules.iter().map(|module| module.kinds[0]).collect();
    assert_eq!(own, IceKind::ALL);
    assert!(DATA.modules[2..].iter().all(|module| module.kinds.len() > 1));
    for module in &DATA.modules {
        let objects: Vec<_> =
            module.finds().filter(|find| matches!(find, Find::Object(_))).collect();
        let large = objects.iter().filter(|&&find| DATA.kinds.of(find).large);
        assert_eq!((objects.len(), large.count()), (6, 1));
    }
}

#[test]
fn finds_lie_in_the_same_places_whatever_the_seed() {
    let [a, b] = [1, 2].map(|seed| Scenario::from_setup(&Setup::new(seed)));
    assert_eq!(a.world().items, b.world().items);
}

#[test]
fn fish_and_objects_are_in_the_ice_and_bones_both_there_and_in_caves() {
    let (mut fish_in_caves, mut bones_in_caves) = (Vec::new(), 0);
    for module in &DATA.modules {
        for &(find, _) in module
            .frozen
            .iter()
            .filter(|(_, at)| module.caves.iter().any(|cave| cave.outside(*at) < 0.05))
        {
            match find {
                Find::Bone(_) => bones_in_caves += 1,
                _ => fish_in_caves.push(find.name()),
            }
        }
    }
    assert_eq!((fish_in_caves, bones_in_caves), (vec![], 9));
}

#[test]
fn deeper_modules_have_bigger_caves_and_better_minerals_and_none_crosses_the_shaft() {
    let caves = || DATA.modules.iter().map(|module| module.caves.iter());
    assert!(caves().map(|caves| caves.map(|cave| cave.litres).max()).is_sorted_by(|a, b| a < b));
    assert!(
        caves()
            .map(|caves| caves
                .flat_map(|cave| &cave.veins)
                .map(|vein| DATA.kinds.mineral_ids().position(|id| id == vein.mineral))
                .max())
            .is_sorted()
    );
    let lengths: Vec<_> = DATA.modules.iter().filter_map(|it| Some(it.gallery()?.length)).collect();
    assert!(lengths.len() == 5 && lengths.is_sorted_by(|a, b| a < b));
    assert!(caves().flatten().all(|cave| cave.sight.is_some()));
    for step in 0..10_000 {
        let (sin, cos) = (step as f32).sin_cos();
        let at = glam::Vec3::new(sin * SHAFT_RADIUS, step as f32 * -0.0025, cos * SHAFT_RADIUS);
        assert!(caves().flatten().all(|cave| cave.outside(at) > 0.0), "{at}");
    }
}

#[test]
fn the_pool_pays_for_every_upgrade_with_a_fifth_to_spare() {
    let levels = || DATA.upgrades.all_levels();
    assert!(
        (levels().map(|level| level.water).sum::<u32>() + DATA.tools.price()) * 5
            <= DATA.water() * 4
    );
    for mineral in DATA.kinds.mineral_ids() {
        let costs = levels().flat_map(|level| &level.minerals).filter(|cost| cost.0 == mineral);
        let asked: u32 = costs.map(|cost| u32::from(cost.1)).sum();
        assert!(asked > 0 && asked * 5 <= DATA.chunks_of(mineral) * 4, "{mineral:?}: {asked}");
    }
    for upgrade in Upgrade::ALL {
        let levels = DATA.upgrades.levels(upgrade);
        assert!(
            levels.len() > 4 && levels[1].minerals.is_empty() && !levels[4].minerals.is_empty()
        );
    }
}

#[test]
fn every_find_has_its_model_picture_and_texts() {
    assert_eq!(hielo::LOCALES.faults(), Vec::<String>::new());
    let models = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/models");
    for texts in Lang::ALL.map(|lang| Texts::new(&hielo::LOCALES, lang)) {
        for find in DATA.kinds.all() {
            let name = find.name();
            assert!(
                ["mesh", "png"].iter().all(|kind| models.join(&name).with_extension(kind).exists()),
                "{name}"
            );
            assert!(texts.has(&name) && (find.is_cargo() || texts.has(&format!("{name}-about"))));
        }
        assert!(DATA.modules.iter().all(|module| texts.has(&format!("module-{}", module.id))));
    }
}

#[test]
fn no_model_or_module_is_orange_or_red() {
    let is_warm =
        |[red, green, blue]: [f32; 3]| red > 0.15 && green < red * 0.55 && blue < red * 0.2;
    let mut colours = Vec::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/models").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|kind| kind == "mesh") {
            let mesh =
                shared::model::Model::read(&std::fs::read(&path).unwrap()).unwrap().at_rest();
            for [red, green, blue, _] in mesh.vertices.iter().map(|vertex| vertex.colour()) {
                colours.push(([red, green, blue], path.clone()));
            }
        }
    }
    let linear = |colour: [u8; 3]| colour.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    for look in DATA.modules.iter().map(|module| module.look) {
        colours.extend(
            [look.ice, look.depths, look.tile, look.accent, look.lamp]
                .map(|c| (linear(c), "a module".into())),
        );
    }
    assert!(
        is_warm(linear([255, 150, 48])) && is_warm(linear([200, 30, 30])) && colours.len() > 10_000
    );
    assert_eq!(colours.into_iter().find(|(colour, _)| is_warm(*colour)), None);
}

#[test]
fn mistakes_in_the_data_are_named() {
    let mistakes = [
        ("tuning.ron", "range: 3.6", "range: -1"),
        ("tuning.ron", "range: 3.6", "range: NaN"),
        ("tuning.ron", "[0.10, 0.14", "[0.20, 0.14"),
        ("hardness.ron", "(0.0, ", "(0.0, -"),
        ("hardness.ron", "(2.9, ", "(29.0, "),
        ("finds.ron", "\"guppy\"", "\"sardine\""),
        ("finds.ron", "size: 1.38", "size: 2.5"),
        ("modules.ron", "\"guppy\"", "\"goldfish\""),
        ("modules.ron", "\"guppy\": (-3.6, 1.9, 2.6),", ""),
        ("modules.ron", "(-3.6, 1.9, 2.6)", "(-3.6, 9.0, 2.6)"),
        ("modules.ron", "height: 3.0", "height: 3.01"),
        ("modules.ron", "at: (-3.0, 1.3, -1.9)", "at: (-1.5, 1.3, 0.0)"),
        ("modules.ron", "at: (-3.0, 1.3, -1.9)", "at: (-3.0, 2.3, -1.9)"),
        ("modules.ron", "at: (-3.0, 1.3, -1.9)", "at: (3.0, 1.3, -0.9)"),
        ("modules.ron", "chamber: 0", "chamber: 7"),
        ("modules.ron", "(Rime, 4)", "(Rime, 5)"),
        ("modules.ron", "(Rime, 4)", "(Rime, 2), (Dark, 2)"),
        ("modules.ron", "hall: 2.0", "hall: 2.9"),
        ("modules.ron", "sight: \"shower\",", ""),
        ("ice.ron", "rays: 4", "rays: 0"),
        ("tools.ron", "module: 2", "module: 1"),
        ("free.ron", "heights: [", "heights: [0.3, "),
        ("upgrades.ron", "value: 60", "value: 6"),
        ("upgrades.ron", "10, water: 11000", "10, water: 110000"),
        ("upgrades.ron", "{\"quartz\": 2}", "{\"quartz\": 200}"),
    ];
    let errors = mistakes.map(|(file, old, new)| edited(file, old, new).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn data_that_the_open_pool_does_not_fit_is_refused() {
    let mut pool = Scenario::new();
    let error = pool.game.reload(edited("modules.ron", "height: 3.0", "height: 4.0").unwrap());
    assert!(error.unwrap_err().to_string().contains("another depth or height"));
    assert_eq!(pool.game.data().modules[0].floor, -5.25);
}
