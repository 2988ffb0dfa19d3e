//! Panes that answer to their own players, and the camera that holds them all.

use egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3};
use shared::{
    host::Entry,
    input::{
        LocalSeat,
        MenuPress::{self, Accept, Back, Down, Next, Right},
    },
};

use super::rig::Rig;
use crate::{
    data::PerkKind,
    fixtures::gather,
    game::Game,
    hud::{Clearing, Framing, Lens},
    rules::player::tether::SPAN,
    state::{Card, Command, Deal, Event, Phase, Reason, Seat},
    testing::Shortcut,
    tests::{DATA, setup},
};

fn seated(players: usize) -> Game {
    let mut game = Game::new(&setup(1, Entry::Title, false, "").unwrap(), DATA.clone()).unwrap();
    gather(&mut game, players);
    game
}

fn playing(players: usize) -> Rig {
    let mut game = seated(players);
    game.step(&Command::Begin(game.plan().clone()).into());
    Rig::of(game, None)
}

fn at_forge(players: usize) -> Rig {
    let mut rig = playing(players);
    rig.game.shortcut(Shortcut::Forge).unwrap();
    rig.wait(0.5);
    rig
}

impl Rig {
    /// All in the same tick.
    fn press_together(&mut self, presses: &[(usize, MenuPress)]) {
        for &(seat, press) in presses {
            match seat {
                0 => self.mapper.menu(press),
                _ => self.others.each[seat].menu.push(press),
            }
        }
        self.wait(0.1);
    }

    fn presses(&mut self, seat: usize, presses: &[MenuPress]) {
        presses.iter().for_each(|&press| self.press_together(&[(seat, press)]));
    }

    fn deals(&self) -> Vec<(usize, Deal)> {
        let deal = |event: &Event| match *event {
            Event::Dealt { seat, deal } => Some((seat.index(), deal)),
            _ => None,
        };
        self.events.iter().filter_map(deal).collect()
    }
}

#[test]
fn a_player_joins_packs_backs_out_and_the_first_must_ask_twice_to_close() {
    let mut rig = Rig::of(seated(2), None);
    rig.others.joined = Some(LocalSeat(2));
    rig.wait(0.2);
    assert_eq!(rig.hud.seating(&rig.game).taken, [true, true, true, false]);
    // The focus starts past the profile that is taken.
    rig.presses(2, &[Accept]);
    assert_eq!(rig.game.sofa().unwrap().name(Seat::ALL[2]), Some("Lobo"));
    rig.presses(2, &[Down, Down, Accept]);
    let before = rig.game.home_of(Seat::ALL[2]).carried();
    rig.presses(2, &[Down, Down, Down, Accept, Accept]);
    assert_ne!(rig.game.home_of(Seat::ALL[2]).carried(), before);
    assert_eq!(rig.game.home().carried(), before);
    rig.presses(2, &[Back, Back, Back]);
    assert_eq!(rig.hud.seating(&rig.game).taken, [true, true, false, false]);
    rig.presses(0, &[Back]);
    assert!(rig.game.sofa().is_some() && rig.sees("otra vez"));
    rig.presses(0, &[Back]);
    assert!(rig.game.sofa().is_none() && rig.sees("Misma pantalla"));
}

#[test]
fn two_take_cards_in_one_tick_while_the_third_fights_and_a_blind_press_takes_none() {
    let mut rig = playing(3);
    let players = &mut rig.game.expedition.as_mut().unwrap().players;
    (0..2).for_each(|seat| players[seat].cards.owed.push_back(Reason::LevelUp));
    rig.wait(0.5);
    assert_eq!(rig.hud.seating(&rig.game).own_menu, [true, true, false, false]);
    let card = |seat: usize, place: usize| {
        let card = rig.expedition().players[seat].cards.choice.as_ref().unwrap().cards[place];
        Event::Took { seat: Seat::ALL[seat], card }
    };
    let wanted = [card(0, 1), card(1, 2)];
    rig.press_together(&[(0, Accept), (1, Right)]);
    rig.press_together(&[(0, Right), (1, Right)]);
    rig.press_together(&[(0, Accept), (1, Accept)]);
    let taken = rig.events.iter().filter(|event| matches!(event, Event::Took { .. }));
    assert!(taken.eq(&wanted), "{:?}", rig.events);
}

#[test]
fn each_forge_has_its_own_focus_and_a_sale_is_asked_about_in_its_own_pane() {
    let mut rig = at_forge(2);
    let (object, _) = DATA.perks.iter().find(|it| it.1.kind == PerkKind::Object).unwrap();
    rig.game.expedition.as_mut().unwrap().grant(Seat::FIRST, Card::Perk(object));
    rig.presses(0, &[Next]);
    for _ in 0..8 {
        if !rig.sees("se vende por") {
            rig.presses(0, &[Down]);
        }
    }
    rig.presses(0, &[Accept]);
    assert!(rig.sees("Vender") && rig.deals().is_empty());
    rig.presses(1, &[Down; 9]);
    rig.presses(1, &[Right, Accept]);
    rig.presses(0, &[Right, Accept]);
    assert_eq!(rig.deals(), [(1, Deal::Ready), (0, Deal::Sell(object))]);
    assert_eq!((rig.asked.len(), rig.game.phase()), (0, Phase::Forge));
}

#[test]
fn the_results_stay_until_everyone_has_read_theirs() {
    let mut rig = playing(4);
    rig.game.shortcut(Shortcut::Win).unwrap();
    rig.wait(1.2);
    assert!(rig.sees("sin perfil"));
    rig.press_together(&[(0, Accept), (1, Accept), (3, Accept)]);
    assert_eq!(rig.game.phase(), Phase::Results);
    rig.presses(2, &[Accept]);
    assert_eq!((rig.game.phase(), rig.game.locals().count()), (Phase::Title, 4));
}

#[test]
fn the_camera_holds_a_group_at_the_tethers_end_and_lets_go_of_one_left_far_behind() {
    let mut players = playing(4).expedition().players.clone();
    let corners = [Vec2::ZERO, SPAN, SPAN * Vec2::X, SPAN * Vec2::Y].map(|at| at + 20.0);
    players.iter_mut().zip(corners).for_each(|(player, at)| player.teleport(at));
    for size in [vec2(960.0, 540.0), vec2(720.0, 540.0), vec2(1280.0, 540.0), vec2(390.0, 844.0)] {
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        let [usual, cards] =
            [84.0, 214.0].map(|it| screen.with_min_y(80.0).with_max_y(size.y - it));
        for now in [usual, cards] {
            let framing = Framing::of(&players, 1.0, screen, Some(Clearing { usual, now }));
            let lens = Lens::over(screen, framing.focus).backed_off(framing.backed_off);
            for (at, height) in corners.into_iter().flat_map(|at| [(at, 0.0), (at, 1.6)]) {
                assert!(now.contains(lens.project(Vec3::new(at.x, height, at.y))), "{at} in {now}");
            }
        }
    }
    players.iter_mut().for_each(|player| player.teleport(Vec2::splat(50.0)));
    players[3].teleport(Vec2::splat(5.0));
    players[3].body.life = 0.0;
    let framing =
        Framing::of(&players, 1.0, Rect::from_min_size(Pos2::ZERO, vec2(960.0, 540.0)), None);
    assert!(framing.backed_off == 0.0 && framing.focus.distance(Vec2::splat(50.0)) < 0.5);
}
