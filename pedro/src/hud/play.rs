//! Lives, keys, hats, the clock and the combo; warnings; and the touch buttons.

use egui::{Align2, Color32};
use glam::{Vec2, vec2};
use shared::host::{Frame, Gesture, Layout, Press, ScreenButton};

use super::{
    prompt,
    widgets::{ICON, card, clock_text},
};
use crate::{
    controls::Action,
    data::{Move, Named, TICKS_PER_SECOND},
    game::Game,
    level::{PickupKind, Rect},
    paint::pen::{BIRO, INK, Label, NOTE, Pen, RED, WHITE, YELLOW, at, corners},
    rules::{Boost, Run, Stance, Status},
};

/// The act's name shows until he moves, and for this many ticks after.
const BANNER_LASTS: f32 = 60.0;

pub struct Hud<'a> {
    pub game: &'a Game,
    pub frame: &'a Frame<'a>,
    pub screen: Rect,
    pub now: f32,
}

impl Hud<'_> {
    pub fn draw(&self, pen: &mut Pen) -> Vec<ScreenButton> {
        self.belongings(pen);
        self.clock(pen);
        self.combo(pen);
        self.boss(pen);
        self.countdown(pen);
        self.notice(pen);
        if self.frame.touch { self.buttons(pen) } else { Vec::new() }
    }

    fn run(&self) -> &Run {
        self.game.run()
    }

    fn belongings(&self, pen: &mut Pen) {
        let run = self.run();
        let corner = self.screen.min + vec2(10.0, 10.0);
        let lives = run.tuning.life.lives;
        let size = vec2(14.0 + 42.0 * f32::from(lives.max(3)), 80.0);
        card(pen, Rect { min: corner, max: corner + size }, WHITE, -0.02);
        for life in 0..lives {
            let is_left = life < run.pedro.lives;
            let is_in_hand = life + 1 == run.pedro.lives;
            let pace = if run.pedro.lives == 1 || run.restlessness() > 0.0 { 3.0 } else { 11.0 };
            let squeeze = if is_in_hand { (self.now / pace).sin().max(0.0) * 0.16 } else { 0.0 };
            let place = at(corner + vec2(28.0 + 42.0 * f32::from(life), 27.0)).scaled(ICON);
            let name = if is_left { "stress_ball" } else { "stress_ball_burst" };
            pen.sprite(name, place.stretched(1.0 + squeeze, 1.0 - squeeze));
        }
        let kept = self.game.act().map(|act| self.game.progress().hats_of(act.ward()));
        let hats = run.level.pickups.iter().zip(&run.taken).filter_map(|(pickup, &taken)| {
            let PickupKind::Hat(number, _) = pickup.kind else { return None };
            Some(taken || kept.is_some_and(|it| it.get(usize::from(number)) == Some(&true)))
        });
        for (index, is_found) in hats.take(3).enumerate() {
            let place = at(corner + vec2(22.0 + 28.0 * index as f32, 63.0)).scaled(ICON * 0.62);
            pen.tinted("hat", place, WHITE.gamma_multiply(if is_found { 1.0 } else { 0.35 }));
        }
        for key in 0..run.keys.min(4) {
            let place = at(corner + vec2(114.0 + 14.0 * f32::from(key), 63.0));
            pen.sprite("key", place.turned(-0.5).scaled(ICON * 0.8));
        }
    }

    fn clock(&self, pen: &mut Pen) {
        let right = self.screen.max.x - if self.frame.touch { 68.0 } else { 12.0 };
        let area = Rect::between(vec2(right - 96.0, 12.0), vec2(right, 50.0));
        let area = area.shifted(Vec2::Y * self.screen.min.y);
        card(pen, area, WHITE, 0.025);
        let style = Label::sized(26.0).aligned(Align2::LEFT_CENTER);
        let time = clock_text(self.run().clock, self.frame.texts.lang());
        pen.label(&time, vec2(area.min.x + 16.0, area.centre().y), style);
    }

    fn combo(&self, pen: &mut Pen) {
        let (score, window) = (self.run().score, self.run().tuning.blows.combo_window.0);
        if score.combo < 2 {
            return;
        }
        let age = f32::from(window.saturating_sub(score.combo_left));
        // The star shrinks away as the time to add to the combo runs out.
        let left = f32::from(score.combo_left) / f32::from(window.max(1));
        let pop = 1.0 + (1.0 - age / 8.0).max(0.0) * 0.25;
        let centre = vec2(self.screen.max.x - 58.0, self.screen.min.y + 114.0);
        let heat = (f32::from(score.combo) / f32::from(self.run().level.par.combo.max(1))).min(1.0);
        let colour = YELLOW.lerp_to_gamma(Color32::from_rgb(255, 110, 60), heat);
        let star = at(centre).turned(self.now / 90.0).scaled((14.0 + 38.0 * left) * pop);
        pen.tinted("burst", star, colour);
        pen.shout(&format!("×{}", score.combo), at(centre).turned(-0.12).scaled(34.0 * pop), WHITE);
    }

    /// Where a wide screen has room between the lives and the clock, and an upright one under them.
    fn headline(&self) -> Vec2 {
        let drop = if self.screen.size().x < 620.0 { 178.0 } else { 30.0 };
        vec2(self.screen.centre().x, self.screen.min.y + drop)
    }

    /// Its name and its health, and under them its next move or how to hurt it.
    fn boss(&self, pen: &mut Pen) {
        let (run, texts, top) = (self.run(), self.frame.texts, self.headline());
        let Some(boss) = run.boss.as_ref() else { return };
        let name = format!("boss-{}", boss.kind.name());
        let (line, colour) = match boss.stance {
            Stance::Waiting | Stance::Beaten => return,
            Stance::Warning(it) | Stance::Acting(it) => (move_key(it).map(str::to_owned), RED),
            Stance::Open => (Some(format!("{name}-open")), BIRO),
            Stance::Reeling => (None, INK),
        };
        card(pen, Rect::around(top + Vec2::Y * 6.0, vec2(130.0, 28.0)), WHITE, 0.008);
        pen.label(&texts.get(&name), top - Vec2::Y * 5.0, Label::sized(22.0));
        let health = run.tuning.bosses.of(boss.kind).health();
        let width = 236.0 / f32::from(health);
        for hit in 0..health {
            let centre = top + vec2((f32::from(hit) + 0.5) * width - 118.0, 19.0);
            let tint =
                if hit < health - boss.hits.min(health) { RED } else { INK.gamma_multiply(0.15) };
            pen.wash(corners(Rect::around(centre, vec2(width * 0.44, 6.0))), [tint; 4]);
        }
        if let Some(key) = line {
            let style = Label::sized(22.0).within(320.0).aligned(Align2::CENTER_TOP);
            let area = pen.label(&texts.get(&key), top + Vec2::Y * 46.0, style.coloured(colour));
            card(pen, area.grown(5.0), NOTE, -0.01);
        }
    }

    /// The most pressing of the escape, the alarm and a bell's race.
    fn countdown(&self, pen: &mut Pen) {
        let run = self.run();
        let timers = [("escape", run.escape), ("alarm", run.alarm), ("race", run.bell)];
        let Some((key, ticks)) = timers.into_iter().find(|timer| timer.1 > 0) else { return };
        if key != "race" {
            let throb = if self.frame.flashes { (self.now / 9.0).sin() * 0.1 } else { 0.0 };
            let (edge, clear) = (RED.gamma_multiply(0.3 + throb), Color32::TRANSPARENT);
            let band =
                Rect { max: self.screen.max.with_y(self.screen.min.y + 90.0), ..self.screen };
            pen.wash(corners(band), [edge, edge, clear, clear]);
        }
        let seconds = u32::from(ticks).div_ceil(TICKS_PER_SECOND);
        let text = self.frame.texts.with(key, &[("seconds", seconds.into())]);
        pen.shout(
            &text,
            at(self.headline()).turned(-0.02).scaled(38.0),
            if key == "race" { YELLOW } else { RED },
        );
    }

    /// One line at a time, below Pedro, where it hides nothing that matters.
    fn notice(&self, pen: &mut Pen) {
        let (run, texts) = (self.run(), self.frame.texts);
        let below = self.screen.centre()
            + Vec2::Y * Layout::of(self.screen.size()).pick(120.0, 120.0, 84.0);
        let shouted = |pen: &mut Pen, key: &str, size: f32| {
            let size = size.min(self.screen.size().x / 9.0);
            let place = at(below).turned((self.now / 3.0).sin() * 0.03 - 0.05).scaled(size);
            pen.shout(&texts.get(key), place, RED);
        };
        if matches!(run.status, Status::Caught { .. }) {
            shouted(pen, "caught", 64.0);
        } else if run.pedro.is_gripped {
            shouted(pen, "gripped", 40.0);
            let roll = prompt(Action::Roll, self.frame);
            pen.shout(&roll, at(below + Vec2::Y * 40.0).scaled(28.0), RED);
        } else if run.restlessness() > 0.0 {
            shouted(pen, "restless", 36.0 + 28.0 * run.restlessness());
        } else if let Some(key) = self.way_in() {
            let text = texts.with(key, &[("enter", prompt(Action::Enter, self.frame).into())]);
            let area = pen.label(&text, below - Vec2::Y * 30.0, Label::sized(24.0).within(300.0));
            card(pen, area.grown(8.0), NOTE, 0.0);
        } else if let Some(act) = self.game.act().filter(|_| (run.clock as f32) < BANNER_LASTS) {
            let text = |part: &str| texts.get(&format!("ward-{}{part}", act.ward().number()));
            let title = format!("{act}  {}", texts.get(&format!("act-{act}")));
            let name = pen.label(&title, below, Label::sized(30.0));
            let style = Label::sized(22.0).within(320.0).aligned(Align2::CENTER_TOP);
            let plot = pen.label(&text("-plot"), name.foot(), style.coloured(BIRO));
            let area = Rect { min: name.min.min(plot.min), max: name.max.max(plot.max) };
            card(pen, area.grown(10.0), WHITE, -0.015);
        }
    }

    /// The text for what the enter key would do here.
    fn way_in(&self) -> Option<&'static str> {
        let run = self.run();
        // A corridor with someone in it is no place to suggest.
        let is_empty = |spot: &glam::Vec3| {
            let mut inside = run.enemies.iter().filter(|it| !it.body.is_in_front());
            inside.all(|it| it.body.feet().distance(spot.truncate()) > 1.0)
        };
        run.door_at_hand().map(|_| "enter").or(run.hiding_place().filter(is_empty).map(|_| "hide"))
    }

    fn buttons(&self, pen: &mut Pen) -> Vec<ScreenButton> {
        let corner = self.screen.max;
        let action = |action: Action| Press::Action(action.into());
        let mut all = vec![
            (action(Action::Jump), "up", corner - vec2(52.0, 62.0), 42.0),
            (action(Action::Attack), "pedro_fist", corner - vec2(142.0, 76.0), 42.0),
            (action(Action::Roll), "spin", corner - vec2(72.0, 150.0), 36.0),
            (Press::Pause, "pause", vec2(corner.x - 32.0, self.screen.min.y + 32.0), 24.0),
        ];
        let pedro = &self.run().pedro;
        if self.way_in().is_some()
            || pedro.hold.is_some()
            || pedro.boost.is_some_and(|boost| boost != Boost::Pad)
            || pedro.can_drop(self.run().terrain())
            || pedro.is_riding
        {
            all.push((action(Action::Enter), "doorway", corner - vec2(152.0, 166.0), 34.0));
        }
        let draw = |(press, icon, centre, radius): (Press, &str, Vec2, f32)| {
            let place = at(centre).scaled(radius * ICON / 36.0);
            pen.tinted("disc", place, NOTE.gamma_multiply(0.8));
            pen.tinted("ring", place, INK);
            pen.sprite(icon, place.scaled(if icon == "pedro_fist" { 1.5 } else { 1.05 }));
            // A jump is higher for being held.
            let is_held = press == action(Action::Jump);
            let gesture = if is_held { Gesture::Hold } else { Gesture::Press };
            ScreenButton { press, gesture, centre: centre.into(), radius }
        };
        all.into_iter().map(draw).collect()
    }
}

fn move_key(it: Move) -> Option<&'static str> {
    Some(match it {
        Move::Charge => "move-charge",
        Move::Leap => "move-leap",
        Move::High => "move-high",
        Move::Low => "move-low",
        Move::Aim => "move-aim",
        Move::Rain => "move-rain",
        Move::Ray => "move-ray",
        Move::Retreat | Move::Rest => return None,
    })
}
