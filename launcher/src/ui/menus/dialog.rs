//! A message, and the answers to it. Every confirmation in the program is one of these.

use egui::Color32;
use shared::{
    host::Question,
    save::{ExportFile, ProfileName, SaveError},
};

use super::{
    Choice,
    guard::Guard,
    layout::{GAP, ROW, cells, rows},
    skin::{CORAL, CREAM, MAUVE, Skin, Type},
};
use crate::{
    input::Vacancy,
    runtime::{game::GameInfo, notice::Notice},
    ui::{messages::Message, texts::TextBundles},
};

const WIDTH: f32 = 480.0;
const TEXT: Type = Type::body(18.0, CREAM);
const DETAIL: Type = Type::body(13.0, MAUVE);
const MOST_ROWS: usize = 8;

#[derive(Clone)]
pub struct Dialog {
    name: &'static str,
    message: Message,
    /// By the key of their text. The first has the focus, so it must be harmless.
    answers: Vec<(&'static str, Choice)>,
    /// The answer that cannot be undone, after the others.
    agreement: Option<Agreement>,
}

#[derive(Clone)]
struct Agreement {
    key: &'static str,
    label: String,
    choice: Choice,
    colour: Color32,
    guard: Guard,
}

impl Agreement {
    fn new(key: &'static str, label: String, choice: Choice) -> Self {
        Self { key, label, choice, colour: CORAL, guard: Guard::default() }
    }
}

impl Dialog {
    pub const UNSAVED: &str = "confirm-unsaved";
    pub const VACANCY: &str = "empty-seat";
    const MID_RUN: &str = "confirm-quit-run";

    pub fn notice(bundles: &TextBundles, notice: &Notice) -> Self {
        let answers = match notice {
            Notice::InUse(_) => {
                vec![("other-profile", Choice::ListProfiles), ("quit", Choice::Quit)]
            }
            _ => vec![("understood", Choice::Close)],
        };
        Self { name: notice.key(), message: Message::of(notice, bundles), answers, agreement: None }
    }

    /// A game's.
    pub fn question(Question { title, text, accept, is_deal }: Question) -> Self {
        let message = Message { title, text, detail: String::new() };
        let answers = vec![("cancel", Choice::Close)];
        let colour = if is_deal { CREAM } else { CORAL };
        let agreement = Agreement { colour, ..Agreement::new("accept", accept, Choice::Confirm) };
        Self { name: "confirm", message, answers, agreement: Some(agreement) }
    }

    /// `free` names the buttons that would take the seat.
    pub fn vacancy(bundles: &TextBundles, vacancy: Vacancy, free: &[String]) -> Self {
        let texts = &bundles.texts;
        let key = if vacancy.was_unplugged { "seat-unplugged" } else { "seat-empty" };
        let player = [("player", vacancy.seat.number().into())];
        let mut text = texts.with(key, &player);
        if !free.is_empty() {
            text += " ";
            text += &texts.with("seat-take", &[("buttons", free.join(" / ").into())]);
        }
        let title = texts.with("seat-title", &player);
        let message = Message { title, text, detail: String::new() };
        let answers = vec![("not-now", Choice::Close)];
        Self { name: Self::VACANCY, message, answers, agreement: None }
    }

    pub fn quit(bundles: &TextBundles) -> Self {
        let answers = vec![("stay", Choice::Close), ("quit", Choice::Quit)];
        Self::new(bundles, "confirm-quit", "", String::new(), answers)
    }

    pub fn quit_in_mid_run(bundles: &TextBundles) -> Self {
        Self::new(bundles, Self::MID_RUN, "", String::new(), vec![("stay", Choice::Close)])
            .agreed_by("quit", bundles.texts.get("quit"), Choice::Quit)
    }

    pub fn quit_unsaved(bundles: &TextBundles, cause: &SaveError) -> Self {
        let answers = vec![("stay", Choice::Close), ("retry", Choice::Quit)];
        Self::new(bundles, Self::UNSAVED, "", cause.to_string(), answers).agreed_by(
            "lose-it",
            bundles.texts.get("lose-it"),
            Choice::QuitUnsaved,
        )
    }

    pub fn delete(bundles: &TextBundles, profile: &ProfileName) -> Self {
        let answers = vec![("cancel", Choice::Close)];
        Self::new(bundles, "confirm-delete", profile.as_str(), String::new(), answers).agreed_by(
            "delete",
            bundles.texts.get("delete"),
            Choice::DeleteProfile(profile.clone()),
        )
    }

    pub fn reset(bundles: &TextBundles, game: &'static GameInfo) -> Self {
        let (title, answers) = (bundles.of(game).get("title"), vec![("cancel", Choice::Close)]);
        Self::new(bundles, "confirm-reset", &title, String::new(), answers).agreed_by(
            "reset",
            bundles.texts.get("reset"),
            Choice::ResetControls(game),
        )
    }

    /// The export can become the new profile `fresh`, or be merged into `existing`.
    pub fn import(
        bundles: &TextBundles,
        export: ExportFile,
        fresh: ProfileName,
        existing: Option<ProfileName>,
    ) -> Self {
        let answers =
            vec![("cancel", Choice::Close), ("import-new", Choice::Import(export.clone(), fresh))];
        let file = export.file.display().to_string();
        let dialog = Self::new(bundles, "confirm-import", export.name.as_str(), file, answers);
        let Some(into) = existing else { return dialog };
        let label = bundles.texts.with("merge-into", &[("name", into.as_str().into())]);
        dialog.agreed_by("merge", label, Choice::Import(export, into))
    }

    /// Says that something went well.
    pub fn report(
        bundles: &TextBundles,
        name: &'static str,
        subject: &str,
        detail: String,
    ) -> Self {
        Self::new(bundles, name, subject, detail, vec![("understood", Choice::Close)])
    }

    fn new(
        bundles: &TextBundles,
        name: &'static str,
        subject: &str,
        detail: String,
        answers: Vec<(&'static str, Choice)>,
    ) -> Self {
        let message = Message::new(bundles, name, subject, detail);
        Self { name, message, answers, agreement: None }
    }

    fn agreed_by(self, key: &'static str, label: String, choice: Choice) -> Self {
        Self { agreement: Some(Agreement::new(key, label, choice)), ..self }
    }

    pub fn is_about_quitting(&self) -> bool {
        [Self::UNSAVED, Self::MID_RUN].contains(&self.name)
    }

    /// The answer that cannot be undone, once it may be given.
    pub fn agreement(&self) -> Option<Choice> {
        self.agreement.as_ref().filter(|it| it.guard.is_open()).map(|it| it.choice.clone())
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn show(&mut self, skin: &mut Skin) -> Option<Choice> {
        let width = skin.room_for(skin.layout().pick(WIDTH, WIDTH, 680.0));
        let paragraphs = [(&self.message.text, TEXT), (&self.message.detail, DETAIL)];
        let paragraphs: Vec<_> = (paragraphs.into_iter())
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, style)| {
                (text, style, skin.paragraph_height(width, text, style, MOST_ROWS))
            })
            .collect();
        let count = self.answers.len() + usize::from(self.agreement.is_some());
        let is_stacked = skin.is_upright() && count > 2;
        let height = paragraphs.iter().map(|(.., height)| height + 2.0 * GAP).sum::<f32>()
            + rows(if is_stacked { count } else { 1 });

        let mut column = skin.sheet(&self.message.title, width, height + GAP);
        for (text, style, height) in paragraphs {
            skin.paragraph(column.row(height + GAP), text, style, MOST_ROWS);
        }
        column.0.min.y += GAP;
        let cells = if is_stacked {
            (0..count).map(|_| column.row(ROW)).collect()
        } else {
            cells(column.row(ROW), &vec![1.0; count])
        };
        skin.prefer(self.answers[0].0);
        let mut chosen = None;
        for (&cell, (key, choice)) in cells.iter().zip(&self.answers) {
            if skin.button(cell, key) {
                chosen = Some(choice.clone());
            }
        }
        if let Some(Agreement { key, label, choice, colour, guard }) = &mut self.agreement {
            skin.ui.input(|input| guard.watch(input));
            let colour = if guard.is_open() { *colour } else { MAUVE };
            if skin.labelled(cells[count - 1], key, label, colour) && guard.is_open() {
                chosen = Some(choice.clone());
            }
        }
        chosen
    }
}
