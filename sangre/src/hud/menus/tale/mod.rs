//! A scene of the myth: a sky, a speaker, and words typed out in a box.

mod sky;

use egui::{Align2, Color32, Rect, Vec2, vec2};

use super::{arrival, page, top_row};
use crate::{
    data::{Id, Speaker, Story},
    game::Game,
    hud::{
        costume,
        layout::Cut,
        pen::{Finish, Pen, Style},
        theme::{BONE, EMBER, GOLD, sector_colour},
    },
    state::{BodyType, Hero},
    text::{self, home::Speech},
};

pub const MUSIC: &str = "music_night";
const LETTERS_A_SECOND: f32 = 42.0;
/// Typing sounds once for so many letters.
const LETTERS_A_TAP: usize = 3;
const FADE_SECONDS: f32 = 0.5;

pub struct Tale {
    pub story: Id<Story>,
    age: f32,
    /// The speech in the box, and the seconds for which it has been there.
    speech: usize,
    typing: f32,
    taps: Option<usize>,
}

impl Tale {
    pub fn new(story: Id<Story>) -> Self {
        Self { story, age: 0.0, speech: 0, typing: -FADE_SECONDS, taps: None }
    }

    /// With its first words already written.
    pub fn told(story: Id<Story>) -> Self {
        Self { age: 60.0, typing: 60.0, ..Self::new(story) }
    }

    pub fn advance(&mut self, dt: f32) {
        self.age += dt;
        self.typing += dt;
    }

    /// Whether nothing shows through it any more.
    pub fn covers(&self) -> bool {
        self.age >= FADE_SECONDS
    }

    /// Returns whether it is over.
    pub fn show(&mut self, pen: &mut Pen, game: &Game, hero: Hero) -> bool {
        let speeches = text::home::story(game, self.story, pen.texts);
        let Some(speech) = speeches.get(self.speech) else { return true };
        let (mut room, home) = (page(pen), &game.data().home);
        let mut top = top_row(pen, &mut room, 36.0);
        pen.shown.music = Some(MUSIC);
        let dialogue = room.cut_bottom(pen.pick(140.0, 220.0, 130.0)).within(vec2(860.0, 220.0));
        let (goes_on, skips) = pen.faded(self.age / FADE_SECONDS, |pen| {
            let colour = sector_colour(&home.sectors[home.stories[self.story].sector.id()]);
            sky::draw(pen, room, colour, self.story.index());
            self.portrait(pen, dialogue, game, speech.speaker, hero);
            let goes_on = self.dialogue(pen, dialogue, speech, speeches.len());
            let skips = pen.pressed("scene-skip", top.cut_right(104.0), Finish::Iron);
            let title = text::home::story_title(game, self.story, pen.texts);
            pen.text(top.shrink2(vec2(8.0, 0.0)), Style::title(22.0, GOLD).left(), &title);
            (goes_on || pen.tapped("sky", room), skips)
        });
        // The press that ended the expedition must not also turn a page.
        if !self.covers() {
            return false;
        }
        if goes_on && self.typed() < speech.text.chars().count() {
            self.typing = 60.0;
        } else if goes_on {
            (self.speech, self.typing) = (self.speech + 1, 0.0);
            pen.shown.sounds.push("page");
        }
        skips || self.speech == speeches.len()
    }

    fn typed(&self) -> usize {
        (self.typing * LETTERS_A_SECOND) as usize
    }

    /// Survivors stand on the left in their costumes; the others' medallions hang on the right.
    fn portrait(&self, pen: &mut Pen, over: Rect, game: &Game, speaker: Speaker, hero: Hero) {
        let (side, arrived) =
            (if pen.is_narrow() { 150.0 } else { 210.0 }, arrival(self.typing, 0.0));
        let (picture, way) = match speaker {
            Speaker::Survivor => (costume(game.data(), hero.class, hero.body), -1.0),
            Speaker::Companion => (companion(game, hero), -1.0),
            other => (format!("speaker_{}", other.key()), 1.0),
        };
        let (across, sunk) = (
            over.width() / 2.0 - side * 0.55 + 16.0 * (1.0 - arrived),
            if way < 0.0 { 0.12 } else { -0.02 },
        );
        let centre = over.center_top()
            + vec2(way * across, side * (sunk - 0.5) + 2.0 * (pen.time * 1.6).sin());
        let rect = Rect::from_center_size(centre, Vec2::splat(side));
        pen.faded(arrived, |pen| {
            pen.glow(rect.scale_from_center(1.6), if way < 0.0 { EMBER } else { GOLD }, 0.4);
            pen.picture(
                &picture,
                rect.scale_from_center(if way < 0.0 { 1.1 } else { 0.85 }),
                Color32::WHITE,
            );
        });
    }

    /// Returns whether it was pressed.
    fn dialogue(&mut self, pen: &mut Pen, rect: Rect, speech: &Speech, speeches: usize) -> bool {
        pen.iron(rect);
        let mut inside = rect.shrink2(vec2(24.0, 14.0));
        let mut top = inside.cut_top(22.0);
        let marks = top.cut_right(10.0 * speeches as f32).within(vec2(f32::INFINITY, 9.0));
        super::parts::pips(pen, marks, (0..speeches).map(|speech| speech <= self.speech));
        pen.text(top, Style::title(18.0, GOLD).left(), &speech.name);
        let (typed, style) = (self.typed(), Style::text(21.0, BONE).aligned(Align2::LEFT_TOP));
        pen.typed(inside, style, &speech.text, typed);
        let taps = self.taps.replace(typed / LETTERS_A_TAP);
        pen.shown.sounds.extend(taps.is_none().then_some("scene_open"));
        if typed >= speech.text.chars().count() {
            let beckon = rect.right_bottom() - vec2(22.0, 22.0 - 2.0 * (pen.time * 5.0).sin());
            pen.arrow(beckon, Vec2::DOWN, 7.0, GOLD);
        } else if taps != self.taps {
            pen.shown.sounds.push("type");
        }
        if !pen.has_focus("scene-skip") {
            pen.focus("dialogue");
        }
        pen.pressable("dialogue", rect).clicked()
    }
}

/// Someone else: the other body, in another class's costume.
fn companion(game: &Game, hero: Hero) -> String {
    let other = game.data().classes.iter().map(|(id, _)| id).find(|&id| id != hero.class);
    let body = if hero.body == BodyType::Man { BodyType::Woman } else { BodyType::Man };
    costume(game.data(), other.unwrap_or(hero.class), body)
}
