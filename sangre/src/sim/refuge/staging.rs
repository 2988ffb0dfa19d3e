//! Pastimes brought straight to a moment worth looking at.

use super::*;
use crate::sim::{Game, TICKS_PER_SECOND};

impl Game {
    /// Opens the pastime that a screen's name asks for. Any other name does nothing.
    pub(in crate::sim) fn stage_refuge(&mut self, screen: &str) {
        let mut stage = Stage { refuge: &mut self.refuge, records: &mut self.progress.refuge };
        match screen {
            "refuge-barrel" => stage.make(Move::Open(Pastime::Barrel)),
            "refuge-tavern" => stage.mid_hand(),
            "refuge-bells" => stage.mid_peal(),
            "refuge-over" => stage.out_of_kicks(),
            _ => {}
        }
    }
}

struct Stage<'a> {
    refuge: &'a mut Refuge,
    records: &'a mut Records,
}

impl Stage<'_> {
    fn make(&mut self, wanted: Move) {
        _ = self.refuge.obey(wanted, self.records, &mut Vec::new());
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            self.refuge.step(&SeatInput::default(), self.records, &mut Vec::new());
        }
    }

    fn mid_hand(&mut self) {
        self.make(Move::Open(Pastime::Tavern));
        self.make(Move::Bet(self.records.purse.min(25)));
        self.wait(1);
        while matches!(self.refuge.table(), Some(Table::Tavern(it)) if it.losing_faces() == 0) {
            self.make(Move::Throw);
            self.wait(1);
        }
    }

    fn mid_peal(&mut self) {
        self.make(Move::Open(Pastime::Bells));
        if let Some(Table::Bells(bells)) = &mut self.refuge.table {
            bells.skip(33);
        }
    }

    fn out_of_kicks(&mut self) {
        self.make(Move::Open(Pastime::Barrel));
        for turn in 0..barrel::KICKS * 2 {
            self.make(Move::Kick(Kick::new(turn.into(), 1.0)));
            self.wait(5);
        }
    }
}
