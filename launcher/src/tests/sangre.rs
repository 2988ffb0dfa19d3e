//! What Sangre's view needs of the real assets and of the launcher.

mod menus;
mod sofa;

use egui::{pos2, vec2};
use fyrox::scene::mesh::Mesh;
use sangre::Data;
use shared::{data::DataFiles, input::Key};

use super::player::Player;
use crate::{
    games,
    input::{Input, Phase},
    runtime::keys,
    shell::Launch,
};

fn started(sets: &[(&str, &str)]) -> Player {
    let mut player = Player::new();
    player.start(games::find("sangre").unwrap(), None, sets);
    player.wait(0.5);
    player
}

fn hash(player: &mut Player) -> u64 {
    player.shell.playing().unwrap().session.hash().unwrap()
}

#[test]
fn no_content_needs_a_stand_in() {
    let data = Data::load(&DataFiles::new(sangre::DATA)).unwrap();
    assert_eq!(sangre::view::missing_assets(&data), [""; 0]);
}

#[test]
fn a_finger_dragged_anywhere_walks_even_over_a_panel() {
    let after_drag = |from, by| {
        let mut player = started(&[]);
        let drag = [player.finger(1, Phase::Down, from), player.finger(1, Phase::Moved, from + by)];
        player.send(drag);
        hash(&mut player)
    };
    let (field, panel, east) = (pos2(900.0, 400.0), pos2(50.0, 50.0), vec2(90.0, 0.0));
    assert_eq!(after_drag(field, east), after_drag(panel, east));
    assert_ne!(after_drag(field, east), after_drag(field, vec2(0.0, 0.0)));
}

#[test]
fn the_eye_button_pays_for_a_pulse() {
    let mut player = started(&[]);
    player.touch_at(player.find("Q") - vec2(0.0, 30.0));
    assert!(player.sees("Loot") && player.sees("90 / 100"));
}

#[test]
fn a_finger_pings_by_a_tap_on_the_hand_and_says_a_phrase_by_sliding_from_it() {
    let mut player = started(&[("players", "2")]);
    let hand = player.find("C") - vec2(0.0, 30.0);
    player.touch_at(hand);
    player.wait(0.2);
    assert!(player.sees("Player 1: "));
    let up = hand - vec2(0.0, 50.0);
    player.send([player.finger(1, Phase::Down, hand), player.finger(1, Phase::Moved, up)]);
    player.wait(0.2);
    assert!(player.sees("Thanks"));
    player.send([player.finger(1, Phase::Up, up)]);
    player.wait(0.2);
    assert!(player.sees("Help!") && !player.sees("Thanks"));
}

#[test]
fn escape_pauses_a_stage_and_the_page_abandons_it() {
    let mut player = started(&[]);
    player.send([Input::Escape]);
    player.click("The expedition");
    player.click("Abandon the expedition");
    player.agree("Abandon");
    player.wait(0.5);
    assert!(player.sees("Expedition abandoned"));
}

#[test]
fn each_part_of_an_expedition_has_its_music() {
    let music = |screen| {
        let mut player = started(&[("screen", screen)]);
        player.wait(0.2);
        player.picture().output.music.map(|clip| clip.0.as_ptr()).unwrap()
    };
    let pieces = ["title", "astral", "guardian", "forge"].map(music);
    assert_eq!(std::collections::BTreeSet::from(pieces).len(), pieces.len());
}

fn meshes(player: &Player) -> impl Iterator<Item = &Mesh> {
    let nodes = player.scene.graph.linear_iter().filter(|node| node.visibility());
    nodes.filter_map(|node| node.cast::<Mesh>())
}

/// The vertices in the scene that have a colour and an opacity.
fn painted(player: &Player, paint: u32) -> usize {
    let count = |mesh: &Mesh| {
        let data = mesh.surfaces()[0].data_ref().data_ref();
        let vertices =
            data.vertex_buffer.raw_data().chunks(data.vertex_buffer.vertex_size().into());
        vertices.filter(|vertex| vertex[12..16] == paint.to_be_bytes()).count()
    };
    meshes(player).map(count).sum()
}

#[test]
fn the_bells_arc_empties_and_is_red_for_the_last_ten_seconds() {
    let (name, tuning) = sangre::DATA.iter().find(|file| file.0 == "tuning.ron").unwrap();
    let hurried = tuning.replace("descent: 2.0, seconds: 60.0", "descent: 0.1, seconds: 12.0");
    let near = hurried.replace("path: (10, 20)", "path: (6, 7)");
    let (game, mut player) = (games::find("sangre").unwrap(), Player::new());
    let mut start =
        keys::launch_options(game, 1, None, &[("screen".into(), "bell".into())]).unwrap();
    start.overrides.0.insert((*name).to_owned(), near);
    player.shell.launch(Launch::new(game, Some(start))).unwrap();

    player.shell.preferences.settings.assists.no_damage = true;
    let mut arcs = (0..24).map(|_| {
        // A hand of cards left untaken would stop the clock.
        player.key(Key::Digit1);
        (painted(&player, 0xffc9_4df2), painted(&player, 0xff2f_24f2))
    });
    let (gold, none) = arcs.find(|&(gold, _)| gold > 0).expect("the arc shows");
    let (none_left, red) = arcs.find(|&(_, red)| red > 0).expect("the arc turns red");
    assert_eq!((none, none_left), (0, 0));
    assert!(0 < red && red < gold, "{gold} and then {red}");
}

#[test]
fn the_ring_round_a_prisoner_fills_while_they_are_freed() {
    let mut player = started(&[("screen", "opening")]);
    let before = painted(&player, 0x9fd0_ffd8);
    player.wait(1.0);
    assert!(0 < before && before < painted(&player, 0x9fd0_ffd8));
}

#[test]
fn the_player_carries_a_light_and_a_flare_adds_to_it() {
    let light = |player: &Player| -> Vec<u32> {
        let material = meshes(player).next().unwrap().surfaces()[0].material().data_ref();
        let grid = material.texture("lightColours").unwrap();
        grid.data_ref().data().chunks(4).map(|texel| texel[2].into()).collect()
    };
    let mut player = started(&[]);
    let lantern = light(&player);
    let side = lantern.len().isqrt();
    // The grid is centred a little north of the player. Torches have far less blue than this.
    assert!(lantern[(side / 2 + 4) * side + side / 2] > 90);
    player.key(Key::KeyE);
    player.wait(0.6);
    let lit = light(&player).into_iter().zip(lantern).filter(|(now, before)| *now > before + 20);
    assert!(lit.count() > 40);
}

#[test]
fn the_busiest_scene_is_a_few_meshes_within_the_lowest_qualitys_budget() {
    let (game, mut player) = (games::find("sangre").unwrap(), Player::new());
    player.shell.enter(Launch::new(game, None), game.busiest(1).unwrap());
    player.wait(3.0);
    let triangles = |mesh: &Mesh| mesh.surfaces()[0].data_ref().data_ref().geometry_buffer.len();
    let (count, triangles) =
        (meshes(&player).count(), meshes(&player).map(triangles).sum::<usize>());
    assert!(count <= 90 && (15_000..45_000).contains(&triangles), "{count}, {triangles}");
}
