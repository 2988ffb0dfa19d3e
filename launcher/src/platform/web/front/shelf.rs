//! The chosen profile's trophies, records and time played.

use shared::{
    locale::{Lang, Texts},
    save::{Document, Loaded, Recovery, SaveError},
};

use super::{
    Front,
    protocol::{Button, Cabinet, Reply, Request, Row, Sheet, Tone},
};
use crate::runtime::{
    play_log::{GameLog, PlayLog},
    showcase::Showcase,
    standing::Standing,
};

const MARK: &str = " *";

/// One game's part of the shelf.
struct Exhibit {
    id: &'static str,
    texts: Texts,
    standing: Standing,
    log: GameLog,
}

impl<D: Document> Front<'_, D> {
    /// The page, with no sheet over it.
    pub(super) fn page(&self) -> Reply {
        let (texts, exhibits) = (&self.texts, self.exhibits());
        let profile = texts.with("profile-named", &[("name", self.chosen.as_str().into())]);
        let bar = vec![
            Button::new(profile, Request::ListProfiles).in_tone(Tone::Chosen),
            Button::new(self.tally(&exhibits), Request::ShowShelf),
        ];
        let others = Lang::ALL.into_iter().filter(|&lang| lang != texts.lang());
        let language = |lang: Lang| Button::new(lang.name().to_owned(), Request::SetLanguage(lang));
        let languages = others.map(language).collect();
        let cabinet = |exhibit: &Exhibit| {
            let Standing { line, trophies, .. } = exhibit.standing.clone();
            let label = self.tally(std::slice::from_ref(exhibit));
            (exhibit.id, Cabinet { line, trophies, label })
        };
        let cabinets = exhibits.iter().map(cabinet).collect();
        Reply { lang: texts.lang().code(), bar, languages, cabinets, ..Reply::default() }
    }

    pub(super) fn shelf(&self) -> Sheet {
        let exhibits = self.exhibits();
        Sheet {
            key: "shelf",
            title: self.tally(&exhibits),
            rows: exhibits.iter().flat_map(|exhibit| exhibit.rows(&self.texts)).collect(),
            buttons: vec![Button::new(self.texts.get("back"), Request::Look)],
            ..Sheet::default()
        }
    }

    /// A line for each game.
    pub(super) fn summary(&self) -> Vec<Row> {
        let row = |it: Exhibit| Row::Figure { text: it.texts.get("title"), note: it.standing.line };
        self.exhibits().into_iter().map(row).collect()
    }

    fn tally(&self, exhibits: &[Exhibit]) -> String {
        let won = exhibits.iter().flat_map(|it| it.standing.trophies).filter(|&it| it).count();
        self.texts.with("shelf-title", &[("won", won.into()), ("all", (3 * exhibits.len()).into())])
    }

    /// Loading may set a damaged save aside, but only in the draft: the game does it, and tells.
    fn exhibits(&self) -> Vec<Exhibit> {
        let Ok(profile) = self.store.open(&self.chosen) else { return Vec::new() };
        let log = profile.load::<PlayLog>(PlayLog::ID).map(|it| it.value).unwrap_or_default();
        let unknown = |key| Standing {
            line: self.texts.get(key),
            trophies: [false; 3],
            souvenirs: [false; 2],
            records: Vec::new(),
        };
        let exhibit = |game: &Showcase| {
            let texts = Texts::new(&game.locales, self.texts.lang());
            let standing = match (game.standing)(&profile, &texts) {
                Err(SaveError::Newer { .. }) => unknown("save-newer-title"),
                Err(_) | Ok(Loaded { recovery: Some(Recovery { from_backup: false, .. }), .. }) => {
                    unknown("no-progress")
                }
                Ok(loaded) => loaded.value,
            };
            Exhibit { id: game.id, texts, standing, log: log.of(game.id) }
        };
        self.visit.games.iter().map(exhibit).collect()
    }
}

impl Exhibit {
    fn rows(&self, texts: &Texts) -> Vec<Row> {
        let mark = |id: &str, figure| if self.log.is_assisted(id, figure) { MARK } else { "" };
        let minutes = (self.log.seconds / 60) as usize;
        let time = [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())];
        let (text, note) = (self.texts.get("title"), texts.with("time-played", &time));
        let mut rows = vec![Row::Heading { text, note }];
        for (rank, is_won) in self.standing.trophies.into_iter().enumerate() {
            let id = Standing::trophy_id(rank);
            let note = match is_won {
                true => texts.get("trophy-won") + mark(&id, 1),
                false => texts.get("trophy-not-yet"),
            };
            rows.push(Row::Trophy { text: self.texts.get(&id), note, rank, is_won });
        }
        rows.extend(self.standing.records.iter().map(|record| Row::Figure {
            text: record.label.clone(),
            note: record.figure.text(texts.lang()) + mark(&record.id, record.figure.number()),
        }));
        if self.standing.figures().any(|(id, figure)| self.log.is_assisted(&id, figure)) {
            rows.push(Row::Remark { text: texts.get("assisted-note") });
        }
        rows
    }
}
