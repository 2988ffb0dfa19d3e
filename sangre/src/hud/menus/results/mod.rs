//! How an expedition ended: the reward, each player's summary and the damage by weapon.

mod reward;
pub mod sofa;
mod summary;

use egui::{Rect, vec2};

use super::{arrival, beside, is_in_lobby, offering, page, tale::Tale, top_row};
use crate::{
    data::Mode,
    game::Game,
    hud::{
        GUARD_SECONDS,
        layout::Cut,
        menu::MenuRequest,
        pen::{Finish, Pen, Style},
        theme::{BLOOD, BONE, GOLD, SOUL, WOUND},
    },
    state::{Command, Ending, Expedition, ProfileCommand, Quest},
    text,
};

const TABS: [&str; 3] = ["results-reward", "results-summary", "results-damage"];

#[derive(Default)]
pub struct ResultsMenu {
    /// The panel in view on an upright screen.
    tab: usize,
    /// The scene that follows a Puerta, while it plays.
    tale: Option<Tale>,
    has_begun: bool,
    is_offering: bool,
    /// Seconds for which the reward has been in view.
    counting: f32,
}

impl ResultsMenu {
    pub fn counted_out(is_offering: bool) -> Self {
        Self { counting: 60.0, is_offering, ..Self::default() }
    }

    pub fn advance(&mut self, dt: f32) {
        match &mut self.tale {
            Some(tale) => tale.advance(dt),
            None if self.has_begun => self.counting += dt,
            None => {}
        }
    }

    pub fn back(&mut self) -> Option<MenuRequest> {
        if std::mem::take(&mut self.is_offering) {
            return None;
        }
        self.close_tale().or(Some(MenuRequest::Do(Command::ToTitle)))
    }

    fn close_tale(&mut self) -> Option<MenuRequest> {
        self.tale.take().map(|tale| MenuRequest::Do(Command::Home(ProfileCommand::See(tale.story))))
    }

    pub fn show(&mut self, pen: &mut Pen, game: &Game, age: f32) -> Option<MenuRequest> {
        let expedition = game.expedition()?;
        if age >= 0.0 && !std::mem::replace(&mut self.has_begun, true) {
            self.tale = game.reward().and_then(|reward| reward.story).map(Tale::new);
        }
        if let Some(tale) = &mut self.tale {
            let is_over = tale.show(pen, game, expedition.players[game.local()].hero);
            return if is_over { self.close_tale() } else { None };
        }
        if self.is_offering {
            // The reward is counted out again, with the piece among its news.
            self.counting = 0.0;
            return offering::show(pen, game, game.local(), &mut self.is_offering);
        }
        let request = pen.faded(arrival(age, 0.0), |pen| self.lay_out(pen, game, expedition));
        // One press too many on a scene's last words must not close the results unseen.
        request.filter(|_| self.counting >= GUARD_SECONDS)
    }

    fn lay_out(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        expedition: &Expedition,
    ) -> Option<MenuRequest> {
        let (ending, mut room) = (expedition.results.as_ref()?.ending, page(pen));
        let (beside, heading) = (beside(pen, &mut room), top_row(pen, &mut room, 46.0));
        pen.glow(heading.expand(40.0), if ending == Ending::Won { GOLD } else { BLOOD }, 0.45);
        let cause = super::lobby::verdict(game, ending);
        pen.heading(
            heading,
            &pen.texts.get(cause.as_deref().unwrap_or(verdict(expedition, ending))),
        );
        pen.text(
            room.cut_top(pen.layout.pick(22.0, 30.0, 60.0)),
            Style::text(17.0, BONE),
            &overview(pen, game, expedition),
        );
        let killer = expedition.players[game.local()].body.last_hurt_by;
        if let Some(killer) = killer.filter(|_| ending == Ending::Fell) {
            let name = [("name", text::codex::attacker(game.data(), killer, pen.texts).into())];
            let words = pen.texts.with("results-killer", &name);
            pen.text(room.cut_top(18.0).expand2(vec2(0.0, 3.0)), Style::text(18.0, WOUND), &words);
        }
        let request = self.buttons(pen, &mut room, game, expedition);
        if pen.is_narrow() {
            pen.tabs(
                "results",
                if beside.is_some() {
                    room.cut_bottom(pen.target(34.0))
                } else {
                    room.cut_top(pen.target(34.0))
                },
                &TABS,
                &mut self.tab,
            );
            room = beside.unwrap_or(room);
            match self.tab {
                0 => reward::show(pen, room, game, self.counting),
                1 => summary::players(pen, room, game, expedition),
                _ => summary::weapons(pen, room, game, expedition, game.local()),
            }
        } else {
            let wider = 22.0 * expedition.players.len() as f32;
            summary::players(pen, room.cut_left(270.0 + wider), game, expedition);
            summary::weapons(pen, room.cut_left(290.0 - wider), game, expedition, game.local());
            reward::show(pen, room, game, self.counting);
        }
        request
    }

    fn buttons(
        &mut self,
        pen: &mut Pen,
        room: &mut Rect,
        game: &Game,
        of: &Expedition,
    ) -> Option<MenuRequest> {
        let (can_offer, mut row) =
            (offering::is_possible(game, game.local()), room.cut_bottom(44.0));
        let offer = can_offer.then(|| {
            if pen.is_narrow() { room.cut_bottom(pen.target(40.0)) } else { row.cut_right(280.0) }
        });
        let row = row.within(vec2(480.0, 44.0));
        let command = match way_on(game, of) {
            Some(key) => pen
                .pressed(key, row.within(vec2(300.0, 44.0)), Finish::Seal)
                .then_some(Command::ToTitle),
            None => {
                let again = pen.pressed("results-again", row.column(1, 2), Finish::Seal);
                let leaves = pen.pressed("results-title", row.column(0, 2), Finish::Iron);
                again.then_some(Command::Again).or(leaves.then_some(Command::ToTitle))
            }
        };
        if let Some(rect) = offer {
            pen.glow(rect.expand(22.0), SOUL, 0.7 + 0.2 * (pen.time * 3.0).sin());
            self.is_offering = pen.pressed("offering", rect, Finish::Chosen);
        }
        command.map(MenuRequest::Do)
    }
}

/// The one button of results that it makes no sense to repeat.
fn way_on(game: &Game, expedition: &Expedition) -> Option<&'static str> {
    let has_won = expedition.results.as_ref().is_some_and(|it| it.ending == Ending::Won);
    match expedition.plan.quest {
        _ if is_in_lobby(game) => Some("results-room"),
        _ if expedition.plan.mode == Mode::Tutorial => Some("results-title"),
        Quest::Free => None,
        Quest::Place(_)
        | Quest::Contract(_)
        | Quest::WeaponTrial(_)
        | Quest::ClassTrial(_)
        | Quest::BiomeTrial(_)
        | Quest::Anomaly(_) => (has_won || game.check(&Command::Again).is_err()).then_some("go-on"),
    }
}

fn verdict(expedition: &Expedition, ending: Ending) -> &'static str {
    match ending {
        Ending::Won if expedition.plan.mode == Mode::Tutorial => "ending-tutorial",
        Ending::Won => "ending-won",
        Ending::Fell => "ending-fell",
        Ending::MissedBell => "ending-missed",
        Ending::Abandoned => "ending-abandoned",
    }
}

fn overview(pen: &Pen, game: &Game, expedition: &Expedition) -> String {
    let past = expedition.stage_seconds.iter().take(usize::from(expedition.stage.number) - 1);
    let seconds = (past.sum::<f32>() + expedition.stage.seconds()) as u32;
    let figures = [
        ("stage", expedition.stage.number.into()),
        ("danger", expedition.plan.danger.into()),
        ("level", expedition.xp.level.into()),
        ("time", format!("{}:{:02}", seconds / 60, seconds % 60).into()),
    ];
    let overview = pen.texts.with("results-overview", &figures);
    match game.reward().and_then(|reward| reward.record) {
        Some(stage) => {
            format!("{overview} · {}", pen.texts.with("endless-record", &[("stage", stage.into())]))
        }
        None => overview,
    }
}
