use glam::{Vec3, Vec3Swizzles};
use guardianes::{
    animation::{Animator, Joint, Model, Music, Picture, Shape, Sound},
    camera::lift,
    data::Kind,
    fixtures::Screen,
    game::{Game, Setup},
    rules::{Command, Event, Input, Mode, Who},
};
use shared::host::Skill;

use super::{DATA, at_screen, bot, data, host::Host, night, quick, start};

struct Show {
    game: Game,
    animator: Animator,
}

impl Show {
    fn of(game: Game) -> Self {
        Self { animator: Animator::new(&game), game }
    }

    fn step(&mut self, input: Input) -> Vec<Event> {
        let events = self.game.step(input);
        self.animator.observe(&self.game, &events);
        events
    }

    fn picture(&mut self) -> Picture {
        Host::new().with_frame(|frame| self.animator.picture(&self.game, frame, 16.0 / 9.0))
    }

    /// The radius and colour of the ball of light that a hit makes.
    fn impact(&mut self) -> Option<(f32, Vec3)> {
        let vertices = self.picture().glows.vertices;
        let ball =
            vertices.chunks(4).find(|quad| quad[0].corner[2] == f32::from(Shape::Ball as u8))?;
        Some((Vec3::from(ball[0].at).distance(ball[1].at.into()) / 2.0, ball[0].colour.into()))
    }
}

const FIRE: Input = Input {
    walk: guardianes::rules::Walk::STILL,
    fire: true,
    dash: false,
    build: false,
    command: None,
};

#[test]
fn a_shot_turns_him_to_his_target_with_his_arm_out() {
    let mut show = Show::of(quick(Mode::Story, 1));
    while show.game.night().target(Who::First, &DATA).is_none() {
        show.step(Input::default());
    }
    let target = show.game.night().target(Who::First, &DATA).unwrap().at;
    show.step(FIRE);
    for _ in 0..6 {
        show.step(Input::default());
    }
    let picture = show.picture();
    let cowboy =
        picture.figures.iter().find(|figure| figure.model == Model::Cowboy(Who::First)).unwrap();
    let arm = (cowboy.place * cowboy.pose.of(Joint::ArmRight)).transform_vector3(Vec3::NEG_Y);
    assert!(arm.xz().dot((target - show.game.night().cowboys[0].at).normalize()) > 0.95);
    assert!(!picture.muzzle_flashes[0].is_empty());
}

#[test]
fn his_revolver_never_points_at_her_while_it_flashes() {
    let (mut shots, mut level_shots_would_hit) = (0, 0);
    let games = [Mode::Story, night(1), night(4), night(8)];
    for (mode, skill) in games.into_iter().flat_map(|it| [(it, Skill::Masher), (it, Skill::Good)]) {
        let (mut show, mut player) = (Show::of(quick(mode, 1)), bot(skill));
        for _ in 0..4000 {
            let events = show.step(Input { fire: true, ..player(&show.game) });
            let Some(target) = events.iter().find_map(|event| match event {
                Event::Fired { target, .. } => Some(target.map(|it| it.1)),
                _ => None,
            }) else {
                continue;
            };
            let picture = show.picture();
            let figure = |model| picture.figures.iter().find(|it| it.model == model).unwrap();
            let (him, her) = (figure(Model::Cowboy(Who::First)), figure(Model::Cowgirl));
            let arm = (him.place * him.pose.of(Joint::ArmRight)).transform_vector3(Vec3::NEG_Y);
            let (shoulder, feet) =
                (Vec3::from(him.place.translation) + Vec3::Y * 1.1, her.place.translation);
            let length = target.map_or(20.0, |at| at.distance(shoulder.xz()));
            let strikes_her = |line: Vec3| {
                let points = (4..80u8).map(|step| line.normalize() * 0.1 * f32::from(step));
                points.take_while(|it| it.xz().length() < length).map(|it| shoulder + it).any(
                    |it| {
                        it.xz().distance(feet.xz()) < 0.4 && (feet.y..feet.y + 1.9).contains(&it.y)
                    },
                )
            };
            assert!(!strikes_her(arm), "{mode:?}, {skill:?} at {:?}", show.game.night().clock);
            shots += 1;
            level_shots_would_hit += u32::from(strikes_her(him.place.transform_vector3(Vec3::Z)));
        }
    }
    assert!(shots > 500 && level_shots_would_hit > 10, "{shots}, {level_shots_would_hit}");
}

#[test]
fn a_shot_at_nothing_goes_wide_of_her() {
    let mut show = Show::of(quick(Mode::Story, 1));
    assert!(show.step(FIRE).contains(&Event::Fired { who: Who::First, target: None }));
    let picture = show.picture();
    let him =
        picture.figures.iter().find(|figure| figure.model == Model::Cowboy(Who::First)).unwrap();
    let to_her = (DATA.girl.at - show.game.night().cowboys[0].at).normalize();
    assert!(him.place.transform_vector3(Vec3::Z).xz().dot(to_her) < 0.2);
}

#[test]
fn a_hit_flashes_for_110_ms_in_cyan_and_larger_in_pink_on_the_boss() {
    let mut show = Show::of(start(&Setup { first_wave: 5, ..Setup::quick(Mode::Story, 1) }));
    let mut flashes = Vec::new();
    while !show.game.night().phase.is_over() {
        let hit = show.step(FIRE).iter().find_map(|event| match event {
            Event::Hit { kind, .. } => Some(*kind),
            _ => None,
        });
        let Some(kind) = hit else { continue };
        flashes.push((kind, show.impact().unwrap()));
        let mut ticks = 0;
        while show.impact().is_some() {
            show.step(Input::default());
            ticks += 1;
        }
        assert!((11..=12).contains(&ticks), "{ticks}");
    }
    let of = |wanted| flashes.iter().find(|(kind, _)| *kind == wanted).unwrap().1;
    let ((small, cyan), (large, pink)) = (of(Kind::Alien), of(Kind::Boss));
    assert!(large > 1.5 * small && cyan.z > cyan.x && pink.x > pink.z);
}

#[test]
fn the_boss_has_its_scale_and_a_dark_red_glow() {
    let mut show = Show::of(at_screen(Screen::Boss));
    let mut sum = Vec3::ZERO;
    for _ in 0..127 {
        show.step(Input::default());
        let figures = show.picture().figures;
        let boss = figures.iter().find(|figure| figure.model == Model::Enemy(Kind::Boss)).unwrap();
        assert!(boss.tint.x > 10.0 * (boss.tint.y + boss.tint.z) && boss.tint.w > 0.0);
        sum += boss.place.to_scale_rotation_translation().0;
    }
    // It squashes and stretches as it walks.
    assert!((sum / 127.0).abs_diff_eq(Vec3::new(1.72, 1.34, 1.72), 0.03), "{}", sum / 127.0);
}

#[test]
fn no_cube_hides_him_on_a_lap_round_the_rim() {
    let calm = data::edited("night.ron", "life: 100", "life: 100000").unwrap();
    let mut show = Show::of(Game::new(&Setup::quick(Mode::Story, 1), calm).unwrap());
    let mut ducks = 0;
    for _ in 0..3000 {
        let at = show.game.night().cowboys[0].at;
        let lane = if show.game.night().clock.0 < 1500 { 10.9 } else { 14.4 };
        let way = at.normalize().perp() + at.normalize() * (lane - at.length());
        show.step(Input { walk: way.into(), ..Input::default() });
        let picture = show.picture();
        for cube in picture.figures.iter().filter(|figure| figure.model == Model::Block) {
            ducks += u32::from(cube.place.y_axis.length() < 1.0);
            let (to_cube, knees) =
                (cube.place.inverse(), lift(show.game.night().cowboys[0].at, 0.5));
            let inside = |step: u8| {
                let point =
                    to_cube.transform_point3(knees.lerp(picture.lens.eye, f32::from(step) / 50.0));
                point.xz().abs().max_element() < 0.5 && point.y < 1.0
            };
            assert!(!(0..50).any(inside), "hidden at {at}");
        }
    }
    assert!(ducks > 0);
}

#[test]
fn a_match_of_each_ending_makes_every_sound_of_the_five_waves() {
    let (mut heard, mut music) = (Vec::new(), Vec::new());
    let mut show = Show::of(quick(Mode::Story, 1));
    for skill in [Skill::Good, Skill::Idle] {
        let mut player = bot(skill);
        let lens = show.picture().lens;
        for _ in 0..4000 {
            show.step(player(&show.game));
            music.push(show.animator.music(&show.game));
            heard.extend(show.animator.take_sounds(&lens).iter().map(|noise| noise.sound));
        }
        show.step(Command::Again.into());
    }
    music.dedup();
    let (night, boss) = (Some(Music::Night), Some(Music::Boss));
    assert_eq!(music, [night, boss, None, night, None, night]);
    use Sound::{
        Death, DeathBoss, Defeat, GirlHurt, Hit, HitBoss, Shot, Star, Victory, WaveClear, WaveStart,
    };
    for sound in
        [Shot, Hit, HitBoss, Death, DeathBoss, GirlHurt, WaveStart, WaveClear, Victory, Defeat]
    {
        assert!(heard.contains(&sound), "{sound:?}");
    }
    assert_eq!(heard.iter().filter(|sound| **sound == Star).count(), 3);
}

#[test]
fn every_living_enemy_of_a_long_night_is_drawn_where_it_is() {
    let mut show = Show::of(start(&Setup { first_wave: 14, ..Setup::quick(Mode::Endless, 3) }));
    let mut player = bot(Skill::Good);
    for tick in 0..4000 {
        show.step(player(&show.game));
        // After a defeat they leave their places to dance.
        if tick % 10 != 0 || show.game.night().phase.is_over() {
            continue;
        }
        let picture = show.picture();
        assert!(picture.figures.iter().all(|figure| figure.place.is_finite()));
        for enemy in &show.game.night().enemies {
            let model = if enemy.is_buried { Model::Mound } else { Model::Enemy(enemy.kind) };
            let mut drawn = picture.figures.iter().filter(|it| it.model == model);
            assert!(drawn.any(|figure| figure.place.translation.xz().distance(enemy.at) < 1.3));
        }
    }
}
