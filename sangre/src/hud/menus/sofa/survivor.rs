//! In a pane: a player's class and kit, from what their own profile has earned.

use egui::{Color32, Key, Rect, Vec2, vec2};
use shared::input::Prompts;

use crate::{
    data::Sigil,
    game::Game,
    hud::{
        costume,
        layout::Cut,
        menu::MenuRequest,
        menus::{beside, parts},
        pen::{Cells, Finish, Pen, Style},
        play::sofa::key_lines,
        screens::{MenuId, Purpose},
        theme::{ASH, BONE, GOLD, IRON, LIFE},
    },
    meta::Home,
    state::{BodyType, Command, Hero, Plan, ProfileCommand, Seat, SofaCommand},
    text::{self, Entry, Icon, Line},
};

/// The first player's ways to the menus that choose where to go, and to the Pozo.
const DOORS: [(&str, &str, MenuId); 4] = [
    ("sofa-plan", "mode_standard", MenuId::Plan(Purpose::Host)),
    ("sofa-night", "menu_night", MenuId::Night),
    ("sofa-challenges", "menu_challenges", MenuId::Challenges),
    ("sofa-well", "menu_well", MenuId::Well),
];
const ROW: f32 = 26.0;

#[derive(Default)]
pub struct SurvivorPane {
    is_packing: bool,
}

/// One frame of the pane.
pub struct Chooser<'a, 'p> {
    pub pen: &'a mut Pen<'p>,
    pub game: &'a Game,
    pub seat: Seat,
    /// It holds the first player's hero.
    pub draft: &'a mut Plan,
    pub prompts: &'a Prompts<'a>,
    /// About what has the focus.
    pub note: Option<Entry>,
}

impl SurvivorPane {
    /// The first player's [`MenuRequest::Back`] asks to close the sofa.
    pub fn show(&mut self, chooser: &mut Chooser) -> Option<MenuRequest> {
        let (mut room, goes_back) =
            (chooser.pen.screen.shrink(8.0), chooser.pen.key_pressed(Key::Escape));
        let (mut beside, low) = (beside(chooser.pen, &mut room), chooser.pen.target(34.0));
        let button = beside.as_mut().unwrap_or(&mut room).cut_bottom(low);
        if self.is_packing {
            let note = beside.unwrap_or_else(|| room.cut_bottom(160.0));
            let packed = chooser.kit_list(room, note.shrink(2.0));
            if chooser.pen.pressed("back", button, Finish::Iron) || goes_back {
                self.is_packing = false;
                chooser.pen.focus("kit");
            }
            return packed.map(|action| MenuRequest::Do(Command::Home(action)));
        }
        let is_ready = chooser.game.companion(chooser.seat).map(|it| it.is_ready);
        let doors =
            is_ready.is_none().then(|| beside.as_mut().unwrap_or(&mut room).cut_bottom(low));
        let mut request = None;
        if is_ready == Some(true) {
            chooser.waiting(room.cut_top(190.0));
        } else {
            request = chooser.hero_rows(&mut room);
            self.is_packing = chooser.kit_row(room.cut_top(chooser.pen.target(32.0)));
        }
        request = doors.and_then(|rect| chooser.doors(rect)).or(request);
        request = chooser.way_on(button, is_ready).or(request);
        let note = chooser.note.take().unwrap_or_else(|| chooser.keys());
        parts::note(chooser.pen, beside.unwrap_or(room).shrink(2.0), &note);
        request.or(goes_back.then(|| match is_ready {
            None => MenuRequest::Back,
            Some(true) => sofa(SofaCommand::Ready(false)),
            Some(false) => sofa(SofaCommand::GiveProfileBack),
        }))
    }
}

fn sofa(command: SofaCommand) -> MenuRequest {
    MenuRequest::Do(Command::Sofa(command))
}

/// The one so many steps after `now`, going round.
fn stepped<T: Copy + PartialEq>(all: &[T], now: T, step: isize) -> T {
    let place = all.iter().position(|&it| it == now).unwrap_or(0) as isize;
    all.get((place + step).rem_euclid(all.len().max(1) as isize) as usize).copied().unwrap_or(now)
}

fn plain_note(title: String, lines: Vec<Line>) -> Entry {
    Entry { title, kind: String::new(), icon: Icon::Picture(String::new()), rarity: None, lines }
}

impl<'a> Chooser<'a, '_> {
    fn home(&self) -> Home<'a> {
        self.game.home_of(self.seat)
    }

    fn plan(&self) -> Plan {
        self.game.plan_for(self.draft.quest, self.draft)
    }

    fn hero(&self) -> Hero {
        self.game.companion(self.seat).map_or_else(|| self.plan().heroes[0], |it| it.hero)
    }

    fn hero_rows(&mut self, room: &mut Rect) -> Option<MenuRequest> {
        let (data, home, hero, texts) =
            (self.game.data(), self.home(), self.hero(), self.pen.texts);
        let is_fixed = self.seat == Seat::FIRST && self.draft.quest.fixes().class;
        let is_open = |&id: &_| home.has_class(id) && (!is_fixed || id == hero.class);
        let classes: Vec<_> = data.classes.iter().map(|it| it.0).filter(is_open).collect();
        let specs = 0..data.classes[hero.class].specs.len() as u8;
        let specs: Vec<_> = specs.filter(|&spec| home.has_spec(hero.class, spec)).collect();
        let mut chosen = hero;

        let (rect, class) = (
            room.cut_top(self.pen.pick(82.0, 82.0, 76.0)),
            text::class(data, hero.class, hero.body, texts),
        );
        let mut inside = self.plate(rect, classes.len());
        let portrait = inside.cut_left(inside.height()).expand(5.0);
        self.pen.picture(&costume(data, hero.class, hero.body), portrait, Color32::WHITE);
        self.pen.text(inside.row(0, 2), Style::title(16.0, GOLD), &class.title);
        let level = [("level", home.mastery(hero.class).level.into())];
        self.pen.text(
            inside.row(1, 2),
            Style::text(15.0, ASH),
            &texts.with("sofa-mastery", &level),
        );
        chosen.class = stepped(&classes, hero.class, self.step("class", rect, Some(class)));

        let (rect, spec) =
            (room.cut_top(self.pen.target(ROW)), text::spec(data, hero.class, hero.spec, texts));
        self.pen.text(self.plate(rect, specs.len()), Style::text(17.0, BONE), &spec.title);
        chosen.spec = stepped(&specs, hero.spec, self.step("spec", rect, Some(spec)));

        let rect = room.cut_top(self.pen.target(ROW));
        let key = if hero.body == BodyType::Man { "body-man" } else { "body-woman" };
        self.pen.label(self.plate(rect, 2), Style::text(17.0, BONE), key);
        let bodies = [BodyType::Man, BodyType::Woman];
        chosen.body = stepped(&bodies, hero.body, self.step("body", rect, None));

        chosen.spec = if chosen.class == hero.class { chosen.spec } else { 0 };
        let chosen = Some(chosen).filter(|&it| it != hero)?;
        self.pen.shown.sounds.push("card");
        if self.seat == Seat::FIRST {
            self.draft.heroes[0] = chosen;
            return None;
        }
        Some(sofa(SofaCommand::Choose(chosen)))
    }

    /// With an arrow at each end, lit if there is a choice. Returns the room between them.
    fn plate(&self, rect: Rect, choices: usize) -> Rect {
        self.pen.plate(rect, Finish::Iron);
        for (end, way) in [(rect.left_center(), Vec2::LEFT), (rect.right_center(), Vec2::RIGHT)] {
            self.pen.arrow(end - way * 14.0, way, 7.0, if choices > 1 { GOLD } else { IRON });
        }
        rect.shrink2(vec2(24.0, (rect.height() * 0.1).min(8.0)))
    }

    /// Left and right turn a row, as does a click on either half. Accepting goes to the way on.
    fn step(&mut self, id: &str, rect: Rect, note: Option<Entry>) -> isize {
        let response = self.pen.pressable(id, rect);
        if !response.has_focus() {
            return 0;
        }
        self.note = note;
        let pressed =
            [Key::ArrowLeft, Key::ArrowRight, Key::Enter].map(|it| self.pen.key_pressed(it));
        let step = match pressed {
            [true, ..] => -1,
            [_, true, _] => 1,
            [.., true] => {
                self.pen.pass_focus("go");
                return 0;
            }
            _ if !response.clicked() => return 0,
            _ if self.pen.is_pointed_at(rect.with_max_x(rect.center().x)) => -1,
            _ => 1,
        };
        self.pen.steer(id);
        step
    }

    /// What can be carried, each with whether it is and the command that changes that.
    fn kit(&self) -> Vec<(Entry, bool, ProfileCommand)> {
        let (data, home, texts) = (self.game.data(), self.home(), self.pen.texts);
        let (carried, brought) = (home.carried(), home.brought());
        let sigils = Sigil::ALL.into_iter().filter(|&sigil| home.has_sigil(sigil)).map(|sigil| {
            (
                text::sigil(data, sigil, texts),
                carried.contains(&sigil),
                ProfileCommand::Carry(sigil),
            )
        });
        let pieces = home.pieces().into_iter().map(|piece| {
            let is_brought = brought.iter().any(|it| it.id == piece.id);
            (text::piece(data, piece, texts), is_brought, ProfileCommand::Bring(piece.id))
        });
        sigils.chain(pieces).collect()
    }

    /// Returns whether it was pressed.
    fn kit_row(&mut self, rect: Rect) -> bool {
        self.pen.plate(rect, Finish::Iron);
        let mut inside = rect.shrink2(vec2(10.0, 4.0));
        let label = inside.cut_left(64.0);
        self.pen.label(label, Style::title(13.0, BONE).left(), "sofa-kit");
        let packed: Vec<_> = self.kit().into_iter().filter(|it| it.1).map(|it| it.0).collect();
        for (index, entry) in packed.iter().enumerate() {
            self.pen.icon(inside.column(index, packed.len().max(4)).expand(1.0), &entry.icon);
        }
        let response = self.pen.pressable("kit", rect);
        if response.has_focus() {
            self.tell("sofa-kit");
        }
        response.clicked()
    }

    fn kit_list(&mut self, room: Rect, note: Rect) -> Option<ProfileCommand> {
        let kit = self.kit();
        let cells = Cells { count: kit.len(), across: 1, length: 32.0 };
        let picked = self.pen.list("kit-list", room, cells, |pen, index, cell| {
            let (entry, is_packed, _) = &kit[index];
            let (finish, mut inside) =
                (Finish::chosen_if(*is_packed), cell.shrink2(vec2(8.0, 3.0)));
            pen.plate(cell, finish);
            pen.icon(inside.cut_left(inside.height()), &entry.icon);
            let mark = inside.cut_right(18.0).square();
            pen.text(inside, Style::text(17.0, finish.text_colour()).left(), &entry.title);
            if *is_packed {
                pen.picture("check", mark, Color32::WHITE);
            }
        });
        match picked.focused {
            Some(index) => parts::note(self.pen, note, &kit[index].0),
            None => parts::notice(self.pen, note, "sofa-kit-help"),
        }
        picked.clicked.map(|index| kit[index].2)
    }

    fn doors(&mut self, rect: Rect) -> Option<MenuRequest> {
        let mut request = None;
        for (column, (key, medal, screen)) in DOORS.into_iter().enumerate() {
            let place = rect.column(column, DOORS.len());
            self.pen.plate(place, Finish::Iron);
            self.pen.picture(medal, place.shrink(2.0).square(), Color32::WHITE);
            if self.pen.pressed_over(key, place) {
                request = Some(MenuRequest::Open(screen));
            }
            if self.pen.has_focus(key) {
                self.tell(key);
            }
        }
        request
    }

    /// `is_ready` is a companion's. A plan that cannot begin is sent too: the game says why.
    fn way_on(&mut self, rect: Rect, is_ready: Option<bool>) -> Option<MenuRequest> {
        let (key, finish, request) = match is_ready {
            Some(true) => ("room-unready", Finish::Chosen, sofa(SofaCommand::Ready(false))),
            Some(false) => ("room-ready", Finish::Seal, sofa(SofaCommand::Ready(true))),
            None => {
                if let Some(lock) = text::home::lock(self.game, &self.plan(), self.pen.texts) {
                    let title = self.pen.texts.get("refusal-locked");
                    self.note.get_or_insert(plain_note(title, vec![parts::bad(lock)]));
                }
                let begin = Command::Begin(self.plan());
                let finish =
                    if self.game.check(&begin).is_ok() { Finish::Seal } else { Finish::Dull };
                ("room-descend", finish, MenuRequest::Do(begin))
            }
        };
        let pressed = self.pen.button("go", rect, &self.pen.texts.get(key), finish).clicked();
        self.pen.shown.sounds.extend((pressed && is_ready == Some(false)).then_some("ready"));
        pressed.then_some(request)
    }

    fn waiting(&mut self, mut rect: Rect) {
        let (data, hero) = (self.game.data(), self.hero());
        let class = text::class(data, hero.class, hero.body, self.pen.texts).title;
        self.pen.label(rect.cut_bottom(20.0), Style::text(18.0, LIFE), "room-is-ready");
        self.pen.text(rect.cut_bottom(20.0), Style::title(17.0, GOLD), &class);
        self.pen.glow(rect.square().expand(20.0), GOLD, 0.4);
        self.pen.picture(&costume(data, hero.class, hero.body), rect.square(), Color32::WHITE);
    }

    fn tell(&mut self, key: &str) {
        let help = parts::plain(self.pen.texts.get(&format!("{key}-help")));
        self.note = Some(plain_note(self.pen.texts.get(key), vec![help]));
    }

    fn keys(&self) -> Entry {
        let lines = key_lines(self.prompts, self.pen.texts).into_iter().map(parts::plain);
        plain_note(self.pen.texts.get("sofa-keys"), lines.collect())
    }
}
