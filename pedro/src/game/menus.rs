//! Where each choice in a menu leads.

use std::mem;

use shared::host::Request;

use super::{Game, Phase, Stage, Tale};
use crate::{
    data::{Act, Ward},
    rules::{Command, Event},
};

impl Game {
    fn turn_to(&mut self, phase: Phase, events: &mut Vec<Event>) {
        self.phase = phase;
        events.push(Event::PageTurned);
    }

    pub(super) fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match (command, self.phase) {
            (Command::Continue, _) => self.carry_on(events),
            (Command::SkipTale, Phase::Tale { tale, .. }) => self.end_tale(tale, events),
            (Command::Ward(ward), _) if self.progress.is_open(ward.first_act()) => {
                self.turn_to(Phase::Ward(ward), events);
            }
            (Command::Play(act), _) if self.progress.is_open(act) => self.start_act(act, events),
            (Command::Maps(page), _) => self.turn_to(Phase::Maps { page }, events),
            (Command::PlayMap(index), _) => self.start_shelved(index, events),
            (Command::Wardrobe, _) => self.turn_to(Phase::Wardrobe, events),
            (Command::Wear(outfit), _) if self.progress.owns(outfit) => {
                self.progress.outfit = Some(outfit);
                events.extend([Event::PageTurned, Event::Asked(Request::Save)]);
            }
            (Command::Restart, _) => self.start(self.run.level.clone(), events),
            (Command::Wards, _) => self.turn_to(Phase::Wards, events),
            (Command::Opening, _) => self.tell(Tale::Opening, 0, events),
            (Command::Title, _) => self.turn_to(Phase::Title, events),
            (Command::Leave, _) => events.push(Event::Asked(Request::Leave)),
            (Command::SkipTale | Command::Ward(_) | Command::Play(_) | Command::Wear(_), _) => {}
        }
    }

    fn start_shelved(&mut self, index: u8, events: &mut Vec<Event>) {
        let Some(shelf) = self.shelf.clone() else { return };
        if let Some(map) = shelf.maps.get(usize::from(index))
            && let Ok(files) = &map.files
        {
            self.start_map(Stage::Shelved(index), files, map.key(), events);
        }
    }

    fn carry_on(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Title if !self.progress.has_seen_opening => self.tell(Tale::Opening, 0, events),
            Phase::Tale { tale, page } if page + 1 < tale.pages() => {
                self.tell(tale, page + 1, events)
            }
            Phase::Tale { tale, .. } => self.end_tale(tale, events),
            Phase::Results(_) => match self.act() {
                Some(act) if act.is_boss() => self.tell(Tale::Truth(act.ward()), 0, events),
                Some(act) => self.start_act(act.next().unwrap_or(act), events),
                None => self.start(self.run.level.clone(), events),
            },
            Phase::Playing => {}
            _ => match self.progress.next_act() {
                Some(act) => self.start_act(act, events),
                None => self.turn_to(Phase::Wards, events),
            },
        }
    }

    fn tell(&mut self, tale: Tale, page: u8, events: &mut Vec<Event>) {
        self.turn_to(Phase::Tale { tale, page }, events);
    }

    fn end_tale(&mut self, tale: Tale, events: &mut Vec<Event>) {
        match tale {
            Tale::Opening if !mem::replace(&mut self.progress.has_seen_opening, true) => {
                events.push(Event::Asked(Request::Save));
                self.start_act(self.progress.next_act().unwrap_or(Act::FIRST), events);
            }
            Tale::Opening => self.turn_to(Phase::Title, events),
            Tale::Truth(ward) => match ward.next().map(Ward::first_act) {
                Some(act) => self.start_act(act, events),
                None => self.tell(Tale::Ending, 0, events),
            },
            Tale::Ending => self.turn_to(Phase::Wards, events),
        }
    }
}
