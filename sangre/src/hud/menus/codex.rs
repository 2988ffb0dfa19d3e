//! The codex: the enemies, weapons and recipes that a profile has met, and the game's keywords.

use egui::{Color32, Rect, vec2};

use shared::locale::Lang;

use super::{arrival, header, page, parts, title_and_tabs};
use crate::{
    data::{Id, Link, Weapon},
    game::Game,
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BONE, SOOT},
    },
    text::{self, Entry, Keyword},
};

const TABS: [(Chapter, &str); 4] = [
    (Chapter::Enemies, "codex-enemies"),
    (Chapter::Weapons, "codex-weapons"),
    (Chapter::Recipes, "codex-recipes"),
    (Chapter::Keywords, "codex-keywords"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Chapter {
    Enemies,
    Weapons,
    Recipes,
    Keywords,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Known {
    No,
    Met,
    /// A recipe that has been made.
    Made,
}

type Entries = Vec<(Entry, Known)>;

pub struct CodexMenu {
    tab: usize,
    /// The entry on the parchment. It stays while the focus is elsewhere.
    chosen: usize,
    /// Wording them all is too slow for every frame, so they are kept with their tab and language.
    entries: Option<(usize, Lang, Entries)>,
}

impl CodexMenu {
    pub fn new(tab: usize) -> Self {
        Self { tab, chosen: 0, entries: None }
    }
}

impl Menu for CodexMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let mut room = page(pen);
        pen.faded(arrival(context.age, 0.0), |pen| {
            super::veil(pen);
            let ((top, tabs), tab) = (title_and_tabs(pen, &mut room), self.tab);
            let tabs = tabs.within(vec2(640.0, tabs.height()));
            pen.leading_tabs("codex", tabs, &TABS.map(|it| it.1), &mut self.tab);
            self.chosen *= usize::from(self.tab == tab);
            self.chapter(pen, room, context.game);
            header(pen, top, &pen.texts.get("title-codex")).then_some(MenuRequest::Back)
        })
    }
}

impl CodexMenu {
    fn chapter(&mut self, pen: &mut Pen, mut rect: Rect, game: &Game) {
        let (chapter, narrow) = (TABS[self.tab].0, pen.is_narrow());
        let (tab, lang) = (self.tab, pen.texts.lang());
        self.entries.take_if(|kept| (kept.0, kept.1) != (tab, lang));
        let (.., entries) =
            &*self.entries.get_or_insert_with(|| (tab, lang, chapter.entries(game, pen)));
        let note = if pen.is_upright() { rect.cut_bottom(190.0) } else { rect.cut_right(350.0) };
        let met = entries.iter().filter(|it| it.1 != Known::No).count();
        if chapter != Chapter::Keywords {
            pen.progress(
                rect.cut_top(16.0).shrink2(vec2(4.0, 0.0)),
                met as u32,
                entries.len() as u32,
            );
        }
        let (across, length) = match (chapter, narrow) {
            (Chapter::Keywords, true) => (2, 38.0),
            (Chapter::Keywords, false) => (3, 32.0),
            (_, true) => (5, 60.0),
            (_, false) => (8, 66.0),
        };
        let cells = Cells { count: entries.len(), across, length };
        let picked = pen.list(TABS[self.tab].1, rect, cells, |pen, index, cell| {
            let (entry, known) = &entries[index];
            pen.plate(cell, Finish::chosen_if(index == self.chosen));
            match (chapter, known) {
                (Chapter::Keywords, _) => {
                    pen.text(cell.shrink2(vec2(10.0, 4.0)), Style::text(16.0, BONE), &entry.title);
                }
                (_, Known::No) => drop(pen.text(cell, Style::title(24.0, ASH), "?")),
                (_, Known::Met | Known::Made) => pen.icon(cell.shrink(5.0), &entry.icon),
            }
            if *known == Known::Made {
                parts::badge(pen, cell.shrink(4.0), "check");
            }
        });
        self.chosen = picked.clicked.or(picked.focused).unwrap_or(self.chosen);
        match &entries[self.chosen] {
            (_, Known::No) => parts::notice(pen, note, &format!("{}-unknown", TABS[self.tab].1)),
            (entry, _) => describe(pen, note, entry, chapter != Chapter::Keywords && !narrow),
        }
    }
}

fn describe(pen: &Pen, mut rect: Rect, entry: &Entry, is_pictured: bool) {
    if is_pictured {
        let frame = rect.cut_top(150.0);
        pen.iron(frame);
        pen.fill(frame.shrink(10.0), SOOT.gamma_multiply(0.6));
        pen.glow(frame.square().expand(10.0), Color32::from_rgb(120, 130, 170), 0.6);
        pen.icon(frame.shrink(12.0), &entry.icon);
    }
    parts::note(pen, rect.shrink(2.0), entry);
}

impl Chapter {
    fn entries(self, game: &Game, pen: &Pen) -> Entries {
        let (data, codex, texts) = (game.data(), &game.progress().codex, pen.texts);
        let met = |is_met| if is_met { Known::Met } else { Known::No };
        let has_held = |id: Id<Weapon>| codex.weapons.contains(&data.weapons[id].id);
        let recipe =
            |id: &String, is_met| if codex.made.contains(id) { Known::Made } else { met(is_met) };
        match self {
            Self::Enemies => (data.enemies.iter())
                .map(|(id, it)| {
                    (text::codex::enemy(data, id, texts), met(codex.enemies.contains(&it.id)))
                })
                .collect(),
            Self::Weapons => (data.weapons.iter())
                .map(|(id, _)| (text::weapon(data, id, texts), met(has_held(id))))
                .collect(),
            Self::Recipes => {
                let evolutions = data.weapons.iter().map(|(id, it)| {
                    (
                        text::codex::evolution(data, id, texts),
                        recipe(&it.evolution.id, has_held(id)),
                    )
                });
                let unions = data.unions.iter().map(|(id, it)| {
                    let is_met = [&it.of.0, &it.of.1].map(Link::id).into_iter().any(has_held);
                    (text::codex::union(data, id, texts), recipe(&it.id, is_met))
                });
                evolutions.chain(unions).collect()
            }
            Self::Keywords => {
                Keyword::all().map(|it| (it.entry(data, texts), Known::Met)).collect()
            }
        }
    }
}
