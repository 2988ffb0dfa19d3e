//! The others at the Forge, and who is still being waited for.

use egui::{Color32, Rect};

use super::ForgeContext;
use crate::hud::{
    costume,
    layout::Cut,
    menus::parts,
    pen::{Finish, Help},
};

impl ForgeContext<'_, '_> {
    /// Takes the room that it needs from the right of `room`.
    pub(super) fn teammates(&mut self, room: &mut Rect) {
        let Some(stalls) = &self.expedition.forge else { return };
        let others = self.expedition.players.iter().map(|player| (player.seat, player)).rev();
        let others = others.filter(|(seat, player)| *seat != self.seat && !player.absent);
        let mut awaited = Vec::new();
        for (seat, player) in others {
            let (hero, is_ready) = (player.hero, stalls[seat].ready);
            awaited.splice(..0, (!is_ready).then(|| parts::name(self.pen, self.game, seat)));
            // On a shared screen their own Forges are in view.
            if self.game.sofa().is_some() {
                continue;
            }
            let rect = room.cut_right(if self.pen.is_narrow() { 32.0 } else { 46.0 });
            self.pen.plate(rect, Finish::chosen_if(is_ready));
            let portrait = rect.square().expand(8.0);
            self.pen.picture(&costume(self.data, hero.class, hero.body), portrait, Color32::WHITE);
            parts::badge(self.pen, rect, if is_ready { "check" } else { "hourglass" });
        }
        if stalls[self.seat].ready && self.pen.help.is_none() {
            let names = [("names", awaited.join(", ").into())];
            let lines = vec![parts::plain(self.pen.texts.with("forge-awaited", &names))];
            let title = self.pen.texts.get("forge-is-ready");
            self.pen.help = Some(Help { beside: *room, title, lines });
        }
    }
}
