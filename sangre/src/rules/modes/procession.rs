//! La Procesión's Relicario, and the monks who come to put it out.

use super::{furnish::PERCENT, *};

/// Cells of path from the players at which the Relicario appears, and at which monks rise.
const RELIQUARY_PATH: (u8, u8) = (4, 8);
const MONK_PATH: (u8, u8) = (10, 14);

impl Expedition {
    /// It takes the cart's place as the stage's objective.
    pub(super) fn raise_reliquary(&mut self) {
        let at = self.roomiest_floor(RELIQUARY_PATH, self.data.modes.procession.reach);
        for cart in self.stage.sites.iter_mut().filter(|site| site.is_rolling_cart()) {
            (cart.state, cart.attended) = (SiteState::Done, false);
        }
        self.place_site(SiteKind::Reliquary, at);
        self.stage.objective = Goal::of(Objective::Reliquary, PERCENT);
        self.events.push(Event::ReliquaryAppeared { at });
    }

    pub(super) fn advance_reliquary(&mut self) {
        let shut =
            |site: &&Site| site.kind == SiteKind::Reliquary && site.state == SiteState::Waiting;
        let Some(&Site { uid, progress, .. }) = self.stage.sites.iter().find(shut) else { return };
        // Unlike any other objective, it can go back.
        self.stage.objective.done = (progress * f32::from(PERCENT)) as u16;
        let tuning = &self.data.modes.procession;
        if progress <= 0.0 || !self.every(tuning.monk_seconds) {
            return;
        }
        let (kind, count) = (tuning.monk.id(), self.for_the_group(tuning.monks));
        for _ in 0..count {
            let at = self.floor_at_path(MONK_PATH);
            if let Some(monk) = self.press_in(kind, Rank::MiniElite, at) {
                monk.drive.fouls = Some(uid);
            }
        }
    }

    pub(super) fn open_reliquary(&mut self) {
        self.measure_objective(1.0);
        self.events.push(Event::ObjectiveDone);
        for player in self.players.iter_mut().filter(|player| !player.absent) {
            player.owed.push_back(Reason::Relic);
        }
        self.call_bell();
    }
}
