//! A message, and the answers to it.

use shared::save::{ProfileName, SaveError};

use super::{
    Choice,
    layout::{GAP, ROW, cells, rows},
    skin::{CREAM, MAUVE, Skin, Type},
};
use crate::{
    notice::{Message, Notice},
    wording::Wording,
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
}

impl Dialog {
    pub fn notice(wording: &Wording, notice: &Notice) -> Self {
        let answers = match notice {
            Notice::InUse(_) => {
                vec![("other-profile", Choice::ListProfiles), ("quit", Choice::Quit)]
            }
            _ => vec![("understood", Choice::Close)],
        };
        Self { name: notice.key(), message: notice.message(wording), answers }
    }

    pub fn quit(wording: &Wording) -> Self {
        let answers = vec![("stay", Choice::Close), ("quit", Choice::Quit)];
        Self::new(wording, "confirm-quit", "", String::new(), answers)
    }

    pub fn quit_unsaved(wording: &Wording, cause: &SaveError) -> Self {
        let answers = vec![
            ("stay", Choice::Close),
            ("retry", Choice::Quit),
            ("lose-it", Choice::QuitUnsaved),
        ];
        Self::new(wording, Self::UNSAVED, "", cause.to_string(), answers)
    }

    pub fn delete(wording: &Wording, profile: &ProfileName) -> Self {
        let answers =
            vec![("cancel", Choice::Close), ("delete", Choice::DeleteProfile(profile.clone()))];
        Self::new(wording, "confirm-delete", profile.as_str(), String::new(), answers)
    }

    pub const UNSAVED: &str = "confirm-unsaved";

    fn new(
        wording: &Wording,
        name: &'static str,
        subject: &str,
        detail: String,
        answers: Vec<(&'static str, Choice)>,
    ) -> Self {
        Self { name, message: Message::new(wording, name, subject, detail), answers }
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn show(&self, skin: &mut Skin) -> Option<Choice> {
        let width = skin.room_for(WIDTH);
        let paragraphs = [(&self.message.text, TEXT), (&self.message.detail, DETAIL)];
        let paragraphs: Vec<_> = (paragraphs.into_iter())
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, style)| {
                (text, style, skin.paragraph_height(width, text, style, MOST_ROWS))
            })
            .collect();
        let is_stacked = skin.is_upright() && self.answers.len() > 2;
        let height = paragraphs.iter().map(|(.., height)| height + 2.0 * GAP).sum::<f32>()
            + rows(if is_stacked { self.answers.len() } else { 1 });

        let mut column = skin.sheet(&self.message.title, WIDTH, height + GAP);
        for (text, style, height) in paragraphs {
            skin.paragraph(column.row(height + GAP), text, style, MOST_ROWS);
        }
        column.0.min.y += GAP;
        let cells = if is_stacked {
            self.answers.iter().map(|_| column.row(ROW)).collect()
        } else {
            cells(column.row(ROW), &vec![1.0; self.answers.len()])
        };
        skin.prefer(self.answers[0].0);
        let mut chosen = None;
        for (cell, (key, choice)) in cells.into_iter().zip(&self.answers) {
            if skin.button(cell, key) {
                chosen = Some(choice.clone());
            }
        }
        chosen
    }
}
