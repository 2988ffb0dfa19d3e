//! Where to go and what to take: a row of medals for each choice.

use egui::{Rect, vec2};
use shared::host::FINGER;

use super::Form;
use crate::{
    data::{Biome, Id, Mode, Mutator, Sigil},
    hud::{
        layout::{Cut, GAP},
        menus::parts,
        pen::{Finish, Pen, Style},
        theme::{ASH, BONE, GOLD, SOOT},
    },
    state::{Command, Plan, ProfileCommand, Quest},
    text::{self, Entry, Icon},
};

const MODES: [Mode; 4] = [Mode::Standard, Mode::Endless, Mode::Procession, Mode::Brood];

/// The height of a row of medals under its caption, on a phone.
const STACKED: f32 = FINGER + 16.0;

/// One medal of a row.
struct Pick<T> {
    value: T,
    entry: Entry,
    is_chosen: bool,
    is_open: bool,
}

type Row<'a, 'p> = fn(&mut Form<'a, 'p>, Rect);

impl<'a, 'p> Form<'a, 'p> {
    pub(super) fn destination(&mut self, mut room: Rect) {
        let (leads, fixed) = (!self.is_guest, self.fixed);
        let rows: [(bool, Row<'a, 'p>); 7] = [
            (self.plan.quest != Quest::Free, Self::quest),
            (leads && !fixed.mode, Self::modes),
            (leads && !fixed.biome, Self::biomes),
            (leads && !fixed.danger, Self::dangers),
            (leads && !(fixed.mutators && self.plan.mutators.is_empty()), Self::mutators),
            (true, Self::sigils),
            (true, Self::pieces),
        ];
        let rows: Vec<_> =
            rows.into_iter().filter_map(|(shows, row)| shows.then_some(row)).collect();
        let most = if self.pen.is_upright() { 76.0 } else { 60.0 };
        let (spare, margin) = match self.beside {
            Some(_) => (4.0, vec2(6.0, 2.0)),
            None if self.pen.is_phone() => (122.0, vec2(6.0, 8.0)),
            None => (122.0, vec2(12.0, 9.0)),
        };
        let mut step = ((room.height() - spare) / rows.len() as f32).min(most);
        // Rows that are too low for a finger under their captions have them at one side.
        if self.pen.is_phone() && step < STACKED + GAP + 1.0 {
            step = FINGER + GAP;
        }
        let rim = if self.beside.is_some() { -2.0 } else { 10.0 };
        let panel = room.cut_top(step * rows.len() as f32 + rim);
        self.pen.iron(panel);
        for (place, row) in rows.iter().enumerate() {
            row(self, panel.shrink2(margin).row(place, rows.len()));
        }
        if self.draft.danger < self.game.data().mechanics.thresholds.mutators_from_danger {
            self.draft.mutators.clear();
        }
        let note = self.note.take().unwrap_or_else(|| match self.plan.quest {
            Quest::Free => self.mode(self.plan.mode),
            _ => self.terms(),
        });
        parts::note(self.pen, self.beside.unwrap_or(room).shrink(2.0), &note);
    }

    /// The quest, with what is to be won and what is fixed.
    fn terms(&self) -> Entry {
        let (game, texts) = (self.game, self.pen.texts);
        let mut entry = text::home::quest(game, self.plan.quest, texts);
        match self.plan.quest {
            Quest::Place(id) => entry.lines.extend(text::home::goals(game, id, texts)),
            _ => {
                let mutators = self.plan.mutators.iter();
                entry
                    .lines
                    .extend(mutators.flat_map(|&id| text::mutator(game.data(), id, texts).lines));
            }
        }
        Entry { kind: String::new(), ..entry }
    }

    /// Writes a row's name and what is chosen in it. Returns the room for its medals.
    fn caption(&self, mut rect: Rect, key: &str, chosen: &str) -> Rect {
        let (pen, name) = (&*self.pen, Style::title(13.0, GOLD).left());
        if pen.is_upright() && (rect.height() >= STACKED || !pen.is_phone()) {
            let mut line = rect.cut_top(15.0);
            line.cut_left(pen.label(line, name, key).width());
            pen.text(line, Style::text(14.0, BONE).right(), chosen);
            rect.min.y -= GAP - 1.0;
            rect = rect.within(vec2(f32::INFINITY, 44.0));
        } else {
            let width = if pen.is_phone() { (rect.width() - 250.0).min(130.0) } else { 160.0 };
            let mut side = rect.cut_left(width).within(vec2(width, pen.target(42.0)));
            rect =
                rect.within(vec2(f32::INFINITY, if pen.is_phone() { 52.0 } else { f32::INFINITY }));
            pen.label(side.cut_top(16.0), name, key);
            side.min.y -= GAP;
            pen.text(side, Style::text(16.0, BONE).left(), chosen);
        }
        rect
    }

    /// Returns the one that was pressed.
    fn picks<T>(&mut self, key: &str, rect: Rect, mut picks: Vec<Pick<T>>) -> Option<T> {
        let chosen = picks.iter().position(|pick| pick.is_chosen);
        let draw = |pen: &mut Pen, index: usize, cell: Rect| {
            let Pick { entry, is_chosen, is_open, .. } = &picks[index];
            let medal = cell.square();
            if *is_chosen {
                pen.glow(medal.expand(12.0), GOLD, 0.8);
                pen.disc(medal.center(), medal.width() / 2.0 + 1.0, GOLD);
            }
            parts::emblem(pen, medal.shrink(1.5), entry, *is_open);
            if *is_chosen {
                parts::stud(pen, medal.right_bottom() - vec2(6.0, 6.0), 15.0, "check");
            } else if *is_open {
                pen.disc(medal.center(), medal.width() * 0.46, SOOT.gamma_multiply(0.3));
            }
        };
        let picked = self.pen.carousel(key, rect, picks.len(), rect.height(), chosen, draw);
        if let Some(index) = picked.focused {
            self.note = Some(picks[index].entry.clone());
        }
        picked.clicked.map(|index| picks.swap_remove(index).value)
    }

    /// With a first line on what opens it, if the plan so changed is locked.
    fn locked(&self, mut entry: Entry, is_open: bool, change: impl FnOnce(&mut Plan)) -> Entry {
        if !is_open {
            let mut plan = self.plan.clone();
            change(&mut plan);
            let lock = text::home::lock(self.game, &plan, self.pen.texts);
            entry.lines.splice(..0, lock.map(parts::bad));
        }
        entry
    }

    fn quest(&mut self, rect: Rect) {
        let entry = text::home::quest(self.game, self.plan.quest, self.pen.texts);
        let mut inside = rect;
        self.pen.icon(inside.cut_left(inside.height()), &entry.icon);
        self.pen.text(inside.row(0, 2).expand(2.0), Style::title(17.0, GOLD).left(), &entry.title);
        self.pen.text(inside.row(1, 2).expand(2.0), Style::text(15.0, BONE).left(), &entry.kind);
        self.offered("quest", rect, self.terms());
    }

    fn mode(&self, mode: Mode) -> Entry {
        let mut entry = text::mode(self.game.data(), mode, self.pen.texts);
        if mode == Mode::Endless {
            entry.kind = self.record();
        }
        self.locked(entry, self.game.home().has_mode(mode), |plan| plan.mode = mode)
    }

    fn record(&self) -> String {
        self.pen
            .texts
            .with("endless-record", &[("stage", self.game.home().endless_record().into())])
    }

    fn modes(&mut self, rect: Rect) {
        let pick = |mode| Pick {
            value: mode,
            entry: self.mode(mode),
            is_chosen: mode == self.plan.mode,
            is_open: self.game.home().has_mode(mode),
        };
        let (picks, chosen) = (MODES.map(pick).into(), self.mode(self.plan.mode));
        let name = match self.plan.mode {
            Mode::Endless if !self.pen.is_phone() => format!("{} · {}", chosen.title, chosen.kind),
            _ => chosen.title,
        };
        if let Some(mode) = self.picks("plan-mode", self.caption(rect, "plan-mode", &name), picks) {
            self.draft.mode = mode;
        }
    }

    fn biome(&self, id: Id<Biome>) -> Pick<Id<Biome>> {
        let (biome, texts) = (&self.game.data().biomes[id], self.pen.texts);
        let rich: Vec<_> =
            biome.rich_in.iter().map(|it| texts.get(&format!("loot-{}", it.key()))).collect();
        let lines = [
            texts.get(&format!("biome-{}-about", biome.id)),
            texts.with("plan-rich-in", &[("minerals", rich.join(", ").into())]),
        ];
        let entry = Entry {
            title: texts.get(&format!("biome-{}", biome.id)),
            kind: String::new(),
            icon: Icon::Picture(format!("biome_{}", biome.id)),
            rarity: None,
            lines: lines.map(parts::plain).into(),
        };
        let is_open = self.game.home().has_biome(id);
        let entry = self.locked(entry, is_open, |plan| (plan.biome, plan.danger) = (id, 1));
        Pick { value: id, entry, is_chosen: id == self.plan.biome, is_open }
    }

    fn biomes(&mut self, rect: Rect) {
        let picks = self.game.data().biomes.iter().map(|(id, _)| self.biome(id)).collect();
        let rect = self.caption(rect, "plan-biome", &self.biome(self.plan.biome).entry.title);
        if let Some(biome) = self.picks("plan-biome", rect, picks) {
            self.draft.biome = biome;
            self.draft.danger = self.draft.danger.min(self.game.home().open_danger(biome));
        }
    }

    fn dangers(&mut self, rect: Rect) {
        let (data, texts) = (self.game.data(), self.pen.texts);
        let name = |danger: u8| texts.get(&format!("danger-{danger}"));
        let rect = self.caption(rect, "danger", &name(self.plan.danger));
        let (count, open) =
            (data.tuning.dangers.len(), self.game.home().open_danger(self.plan.biome));
        for danger in 1..=count as u8 {
            let place = rect
                .column(usize::from(danger - 1), count)
                .within(vec2(90.0, self.pen.target(40.0)));
            let is_chosen = danger == self.plan.danger;
            let finish = if danger > open && !is_chosen {
                Finish::Dull
            } else {
                Finish::chosen_if(is_chosen)
            };
            self.pen.plate(place, finish);
            self.pen.text(place, Style::title(17.0, finish.text_colour()), &danger.to_string());
            if danger > open {
                parts::badge(self.pen, place, "lock");
            }
            let entry = Entry {
                title: texts.with("danger-level", &[("danger", danger.into())]),
                kind: name(danger),
                icon: Icon::Picture("skull".to_owned()),
                rarity: None,
                lines: text::danger(data, danger, texts),
            };
            let entry = self.locked(entry, danger <= open, |plan| plan.danger = danger);
            if self.offered(("danger", danger), place, entry) {
                self.draft.danger = danger;
            }
        }
    }

    /// The chosen ones come first.
    fn mutators(&mut self, rect: Rect) {
        let (data, chosen) = (self.game.data(), self.plan.mutators.clone());
        let count = self.pen.texts.with("plan-chosen", &[("count", chosen.len().into())]);
        let rect = self.caption(rect, "plan-mutators", &count);
        let least = data.mechanics.thresholds.mutators_from_danger;
        if self.plan.danger < least {
            let from = [("danger", least.into())];
            return self.nothing(rect, &self.pen.texts.with("plan-mutators-from", &from));
        }
        let is_offered = |id: &Id<Mutator>| !self.fixed.mutators && !chosen.contains(id);
        let others = data.mutators.iter().map(|(id, _)| id).filter(is_offered);
        let pick = |id| Pick {
            value: id,
            entry: text::mutator(data, id, self.pen.texts),
            is_chosen: chosen.contains(&id),
            is_open: true,
        };
        let picks = chosen.iter().copied().chain(others).map(pick).collect();
        if let Some(id) = self.picks("plan-mutators", rect, picks).filter(|_| !self.fixed.mutators)
        {
            self.draft.mutators.retain(|&other| other != id);
            self.draft.mutators.extend((!chosen.contains(&id)).then_some(id));
        }
    }

    fn sigils(&mut self, rect: Rect) {
        let (home, texts) = (self.game.home(), self.pen.texts);
        let pick = |sigil| {
            let (mut entry, is_open) =
                (text::sigil(self.game.data(), sigil, texts), home.has_sigil(sigil));
            entry.lines.splice(..0, (!is_open).then(|| parts::bad(texts.get("plan-sigil-locked"))));
            Pick { value: sigil, entry, is_chosen: home.carried().contains(&sigil), is_open }
        };
        let picks: Vec<_> = Sigil::ALL.map(pick).into();
        let rect = self.caption(rect, "plan-sigils", &self.names(&picks));
        if let Some(sigil) = self.picks("plan-sigils", rect, picks) {
            self.command = Some(Command::Home(ProfileCommand::Carry(sigil)));
        }
    }

    fn pieces(&mut self, rect: Rect) {
        let home = self.game.home();
        let pick = |piece: crate::state::Piece| Pick {
            value: piece.id,
            entry: text::piece(self.game.data(), piece, self.pen.texts),
            is_chosen: home.brought().iter().any(|brought| brought.id == piece.id),
            is_open: true,
        };
        let picks: Vec<_> = home.pieces().into_iter().map(pick).collect();
        let count = self.pen.texts.with("plan-chosen", &[("count", home.brought().len().into())]);
        let rect = self.caption(rect, "plan-pieces", &count);
        if picks.is_empty() {
            return self.nothing(rect, &self.pen.texts.get("plan-no-pieces"));
        }
        if let Some(id) = self.picks("plan-pieces", rect, picks) {
            self.command = Some(Command::Home(ProfileCommand::Bring(id)));
        }
    }

    fn names<T>(&self, picks: &[Pick<T>]) -> String {
        let chosen = picks.iter().filter(|pick| pick.is_chosen);
        match chosen.map(|pick| pick.entry.title.as_str()).collect::<Vec<_>>() {
            names if names.is_empty() || self.pen.is_phone() && names.len() > 1 => {
                self.pen.texts.with("plan-chosen", &[("count", names.len().into())])
            }
            names => names.join(", "),
        }
    }

    fn nothing(&self, rect: Rect, why: &str) {
        self.pen.text(rect, Style::text(15.0, ASH).left(), why);
    }
}
