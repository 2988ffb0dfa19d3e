//! What a test may do to an expedition that no player can.

use super::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shortcut {
    /// Everyone leaves the stage as if by its bell.
    Forge,
    /// Fills the bar until time alone needs so many seconds for the rest.
    BarLeft(f32),
    /// Leaves the Guardián or the boss one hit from death.
    Weaken,
    /// Lays out a weapon's next overcharges, if it has the level for them.
    Overcharge {
        seat: Seat,
        slot: u8,
    },
    Win,
    Lose,
}

impl Expedition {
    pub(in crate::sim) fn shortcut(&mut self, shortcut: Shortcut) -> Result<(), Refusal> {
        ensure(self.results.is_none(), Refusal::NotNow)?;
        let in_stage = ensure(self.forge.is_none(), Refusal::NotNow);
        match shortcut {
            Shortcut::Forge => {
                in_stage.and(ensure(!self.is_last_stage(), Refusal::AtMaximum))?;
                self.extract_everyone();
            }
            Shortcut::BarLeft(seconds) => {
                in_stage?;
                let left = seconds * self.abyss().pace / self.data.tuning.bar.seconds;
                let push = (1.0 - left - self.earned_bar()).clamp(0.0, 1.0);
                self.stage.director.pushed += if push > 0.0 { push } else { 0.0 };
            }
            Shortcut::Weaken => in_stage.and_then(|()| self.weaken_champion())?,
            Shortcut::Overcharge { seat, slot } => self.request_overcharge(seat, slot)?,
            Shortcut::Win => {
                self.players.iter_mut().for_each(|player| player.extracted = true);
                self.stages_cleared = self.last_stage().unwrap_or(self.stage.number);
                self.end(Ending::Won);
            }
            Shortcut::Lose => self.end(Ending::Fell),
        }
        Ok(())
    }

    fn extract_everyone(&mut self) {
        self.players.iter_mut().for_each(|player| player.extracted = player.is_up());
        self.extract();
    }

    fn weaken_champion(&mut self) -> Result<(), Refusal> {
        let enemies = &mut self.stage.enemies;
        let champion = enemies.iter_mut().find(|enemy| enemy.rank >= Rank::Guardian);
        let champion = champion.ok_or(Refusal::NotNow)?;
        champion.phase = self.data.enemies[champion.kind].phases.len() as u8;
        (champion.life, champion.shield, champion.warded) = (1e-3, 0.0, false);
        champion.affixes[Affix::Regenerating as usize] = false;
        champion.affixes[Affix::Vampiric as usize] = false;
        Ok(())
    }

    fn request_overcharge(&mut self, seat: Seat, slot: u8) -> Result<(), Refusal> {
        let player = self.players.get_mut(seat).ok_or(Refusal::NotNow)?;
        let held = player.weapons.get_mut(usize::from(slot)).ok_or(Refusal::NotNow)?;
        let levels = self.data.tuning.levels.overcharges_at;
        let level = *levels.get(held.overcharges.len()).ok_or(Refusal::AtMaximum)?;
        ensure(held.level >= level, Refusal::NotNow)?;
        // With none turned down, it is due.
        held.overcharges_passed = 0;
        self.lay_cards();
        Ok(())
    }
}
