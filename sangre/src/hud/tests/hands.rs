//! What someone in front of a [`Rig`] does in its menus.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Vec2, WidgetRect};
use shared::{data::DataFiles, host::Entry};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    data::Data,
    game::{Game, Setup},
    meta::Progress,
    testing::Shortcut,
};

impl Rig {
    /// At a screen, with the sample profile as `change` leaves it.
    pub fn sample(screen: Screen, change: impl FnOnce(&mut Progress)) -> Self {
        let mut progress = Progress::sample(&Data::load(&DataFiles::new(crate::DATA)).unwrap(), 0);
        change(&mut progress);
        Self::with(progress, Some(screen))
    }

    pub fn with(progress: Progress, screen: Option<Screen>) -> Self {
        let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
        let setup = Setup::new(1, Entry::Title, progress, false, &data, |_| None).unwrap();
        Self::of(Game::new(&setup, data).unwrap(), screen)
    }

    pub fn upright(mut self) -> Self {
        self.screen = Rect::from_min_size(Pos2::ZERO, Vec2::new(360.0, 600.0));
        self.wait(0.1);
        self
    }

    pub fn key(&mut self, key: Key) {
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame([true, false].map(event).into());
        self.wait(0.07);
    }

    pub fn escape(&mut self) {
        assert!(self.hud.back(&self.game));
        self.wait(0.4);
    }

    /// Clicks, and waits for the screen that it opens.
    pub fn open(&mut self, text: &str) {
        self.click(text);
        self.wait(0.4);
    }

    pub fn widgets(&self) -> Vec<WidgetRect> {
        self.ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            all.copied().filter(|widget| widget.sense.is_focusable()).collect()
        })
    }

    /// Moves the focus from one widget to the next until a text appears. Returns that widget's place.
    pub fn seek(&mut self, text: &str) -> Pos2 {
        assert!(!self.sees(text), "{text:?} is there already");
        for widget in self.widgets() {
            self.ctx.memory_mut(|memory| memory.request_focus(widget.id));
            self.frame(Vec::new());
            if self.sees(text) {
                return widget.rect.center();
            }
        }
        panic!("nothing tells of {text:?}");
    }

    /// Presses the widget that tells of a text.
    pub fn choose(&mut self, text: &str) {
        self.seek(text);
        self.key(Key::Enter);
    }

    /// Puts the focus on what is drawn with a text, as the launcher does under a pointer.
    pub fn focus_on(&mut self, text: &str) {
        let at = self.find(text);
        let widget = self.widgets().into_iter().find(|widget| widget.rect.contains(at)).unwrap();
        self.ctx.memory_mut(|memory| memory.request_focus(widget.id));
        self.wait(0.07);
    }

    pub fn shortcut(&mut self, shortcut: Shortcut) {
        let events = self.game.shortcut(shortcut).unwrap();
        self.hud.observe(&self.game, &events);
    }

    pub fn drag(&mut self, from: Pos2, by: Vec2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.point_at(from);
        self.frame(vec![Event::PointerButton { pos: from, button, pressed: true, modifiers }]);
        self.point_at(from + by);
        self.wait(0.4);
        self.frame(vec![Event::PointerButton {
            pos: from + by,
            button,
            pressed: false,
            modifiers,
        }]);
        self.wait(0.7);
    }

    pub fn wheel(&mut self, over: Pos2, notches: u32) {
        self.point_at(over);
        let (unit, modifiers) = (MouseWheelUnit::Line, Modifiers::NONE);
        (0..notches)
            .for_each(|_| self.frame(vec![Event::MouseWheel { unit, delta: Vec2::UP, modifiers }]));
        self.wait(0.7);
    }
}
