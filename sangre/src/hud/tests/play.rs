use egui::{CursorIcon, pos2};
use glam::{Vec2, Vec3};
use shared::{
    host::Press,
    input::{Binding, Key, Mapper, PadStick},
};

use super::rig::Rig;
use crate::{
    hud::{self, Control},
    state::{Event, Seat, SiteKind},
    testing::Scene,
};

#[test]
fn keys_stick_and_joystick_all_walk_the_way_that_the_screen_shows() {
    type Push = fn(&mut Mapper);
    let pushes: [(Push, Vec2); 4] = [
        (|mapper| mapper.button(Binding::Key(Key::KeyW), true), Vec2::NEG_Y),
        (|mapper| mapper.button(Binding::Key(Key::KeyD), true), Vec2::X),
        (|mapper| mapper.stick(PadStick::Left, [-1.0, 0.0]), Vec2::NEG_X),
        (|mapper| mapper.joystick([0.0, -1.0]), Vec2::Y),
    ];
    for (push, way) in pushes {
        let mut rig = Rig::playing(&[]);
        let (lens, start) = (rig.lens(), rig.me().body.at);
        push(&mut rig.mapper);
        rig.wait(0.4);
        let [from, to] =
            [start, rig.me().body.at].map(|at| lens.project(Vec3::new(at.x, 0.0, at.y)));
        assert!(Vec2::new(to.x - from.x, to.y - from.y).normalize().dot(way) > 0.99, "{way}");
    }
}

#[test]
fn the_hud_shows_the_goals_and_the_player_and_has_no_widget_to_stop_a_click() {
    let rig = Rig::playing(&[("objective", "altares")]);
    let stage = &rig.expedition().stage;
    for text in [
        "Etapa 1/5",
        "Nv. 1",
        &format!("0/{}", stage.objective.needed),
        &format!("0/{}", stage.secondary.needed),
    ] {
        assert!(rig.sees(text), "no {text}");
    }
    assert!(rig.sees(&format!("{0} / {0}", rig.me().body.life.ceil())));
    let widgets: Vec<_> = rig
        .ctx
        .viewport(|it| it.prev_pass.widgets.layers().flat_map(|(_, all)| all.to_vec()).collect());
    assert!(widgets.iter().all(|widget| !widget.sense.interactive()));
    let presses: Vec<_> = rig.shown.buttons.iter().map(|button| button.press).collect();
    let actions =
        [Control::Ability, Control::Astral, Control::Flare, Control::FirstSigil, Control::Map];
    assert_eq!(presses[1..], actions.map(|action| Press::Action(action.into())));
    assert_eq!(presses[0], Press::Pause);
}

#[test]
fn q_and_v_fire_the_pulse_which_shows_its_cost_and_its_legend() {
    for key in [Key::KeyQ, Key::KeyV] {
        let mut rig = Rig::playing(&[]);
        assert!(!rig.sees("Botín") && rig.pictures_in_the_field() == 0);
        rig.tap(key);
        assert!(rig.events.contains(&Event::AstralPulse { seat: Seat::FIRST, cost: 10.0 }));
        assert!(rig.sees("Botín") && rig.sees("Hierro"));
        assert_eq!(rig.pictures_in_the_field(), "-10".len());
        rig.wait(1.7);
        assert!(!rig.sees("Botín"));
    }
}

#[test]
fn damage_numbers_can_be_turned_off() {
    let most_seen = |on: i32| {
        let mut rig = Rig::playing(&[]);
        rig.options.set(&hud::OPTIONS[0], on);
        let hit = Event::EnemyHit {
            uid: Default::default(),
            at: rig.me().body.at,
            damage: 123.0,
            critical: false,
            element: Default::default(),
        };
        rig.hud.observe(&rig.game, &[hit]);
        rig.wait(0.1);
        rig.pictures_in_the_field()
    };
    assert_eq!([1, 0].map(most_seen), [3, 0]);
}

#[test]
fn the_pointer_is_a_hand_over_what_a_click_would_open() {
    let mut rig = Rig::at(Scene::Opening);
    let mut sites = rig.expedition().stage.sites.iter();
    let site = sites.rfind(|site| site.kind == SiteKind::Prisoner).unwrap().clone();
    rig.point_at(pos2(30.0, 300.0));
    assert_eq!(rig.output.platform_output.cursor_icon, CursorIcon::Default);
    let head = rig.lens().project(Vec3::new(site.at.x, 1.0, site.at.y));
    rig.point_at(head);
    assert_eq!(rig.output.platform_output.cursor_icon, CursorIcon::PointingHand);
    rig.mapper.click(head.into());
    rig.frame(Vec::new());
    assert_eq!(rig.me().body.clicked, Some(site.uid));
}

#[test]
fn an_arrow_points_to_the_bell_and_none_to_an_objective() {
    let arrows = |rig: &Rig| {
        let near = |at: &egui::Pos2| at.distance(pos2(480.0, 270.0)) < 150.0;
        rig.marks(3, None).into_iter().filter(near).collect::<Vec<_>>()
    };
    assert_eq!(arrows(&Rig::playing(&[("objective", "prisioneros")])), []);
    let rig = Rig::at(Scene::Bell);
    let way = (rig.expedition().stage.bell.as_ref().unwrap().at - rig.me().body.at).normalize();
    let [arrow] = arrows(&rig)[..] else { panic!("not one arrow") };
    assert!(Vec2::new(arrow.x - 480.0, arrow.y - 270.0).normalize().dot(way) > 0.95);
}

#[test]
fn the_map_marks_the_player_and_grows_when_pressed() {
    let mut rig = Rig::playing(&[]);
    let share = rig.me().body.at / rig.expedition().stage.map.side as f32 - 0.5;
    let is_marked = |rig: &Rig, least_radius: f32| {
        let map = rig.shown.buttons.last().unwrap();
        let expected =
            egui::Pos2::from(map.centre) + egui::vec2(share.x, share.y) * (map.radius - 7.0) * 2.0;
        map.radius > least_radius
            && rig.marks(3, Some(egui::Color32::WHITE))[0].distance(expected) < 4.0
    };
    assert!(is_marked(&rig, 50.0) && !is_marked(&rig, 150.0));
    rig.mapper.screen_button(Control::Map.into(), true);
    rig.frame(Vec::new());
    assert!(is_marked(&rig, 150.0));
}

#[test]
fn hovering_a_button_explains_it() {
    let mut rig = Rig::playing(&[]);
    assert!(!rig.sees("Grito de guerra"));
    rig.point_at(rig.shown.buttons[1].centre.into());
    assert!(rig.sees("Grito de guerra"));
}

#[test]
fn what_is_being_done_is_said_over_it() {
    let key = "doing-freeing".to_owned();
    assert!(!Rig::playing(&[("objective", "prisioneros")]).keys_said().contains(&key));
    assert!(Rig::at(Scene::Opening).keys_said().contains(&key));
}
