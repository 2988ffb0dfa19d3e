//! Which device each seat of a game has, and what each has done since the last tick.

use shared::input::{
    Binding, Bindings, Device, LocalSeat, MAX_SEATS, Mapper, MenuPress, PadButton, SeatControls,
    Seating, Side,
};

use super::{PadId, navigator::Repeat};

/// What one player holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Controller {
    /// The whole keyboard, until someone takes its other side.
    Keys(Side),
    Pad(PadId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hold {
    /// Asked for by a newcomer; the game has yet to hear of it.
    Asked(Controller),
    /// Handed out, and not touched yet: a press on a free device takes the seat instead.
    Lent(Controller),
    Held(Controller),
    Unplugged(PadId),
    Empty,
}

struct Seat {
    hold: Hold,
    mapper: Mapper,
    repeat: Repeat<MenuPress>,
}

impl Seat {
    fn controller(&self) -> Option<Controller> {
        match self.hold {
            Hold::Asked(it) | Hold::Lent(it) | Hold::Held(it) => Some(it),
            Hold::Unplugged(_) | Hold::Empty => None,
        }
    }
}

/// A seat that the game has taken, and that has no device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vacancy {
    pub seat: LocalSeat,
    pub was_unplugged: bool,
}

pub struct Seats {
    bindings: Bindings,
    seating: Seating,
    /// The first is always there.
    seats: [Option<Seat>; MAX_SEATS],
}

impl Seats {
    pub fn new(bindings: Bindings) -> Self {
        let mut seats = Self { bindings, seating: Seating::ALONE, seats: Default::default() };
        seats.seat(LocalSeat::FIRST, Hold::Empty);
        seats
    }

    /// Also lets go of everything that is held.
    pub fn rebind(&mut self, bindings: Bindings) {
        self.bindings = bindings;
        for seat in self.seats.iter_mut().flatten() {
            seat.mapper = Mapper::new(self.bindings.clone());
        }
        self.share_keyboard();
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn is_alone(&self) -> bool {
        self.all().count() == 1
    }

    /// Each seat that has a device, unless one player has them all.
    pub fn controllers(&self) -> impl Iterator<Item = (LocalSeat, Controller, &Bindings)> {
        let all = self.all().filter(|_| !self.is_alone());
        all.filter_map(|(at, seat)| Some((at, seat.controller()?, seat.mapper.bindings())))
    }

    pub fn shares_keyboard(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.holder(Controller::Keys(side)).is_some())
    }

    pub fn vacancy(&self) -> Option<Vacancy> {
        let (seat, found) = self.all().find(|(_, seat)| seat.controller().is_none())?;
        (!self.is_alone()).then_some(Vacancy { seat, was_unplugged: found.hold != Hold::Empty })
    }

    /// Takes the game's word on who plays. A new seat is lent one of `pads`, or else some keys.
    pub fn follow(&mut self, seating: Seating, last_used: Option<Controller>, pads: &[PadId]) {
        self.seating = seating;
        self.drop_the_gone();
        let is_new = |at: &LocalSeat| seating.taken[at.index()] && self.get(*at).is_none();
        let mut new: Vec<_> = LocalSeat::ALL.into_iter().filter(is_new).collect();
        let is_first_settled = seating.is_open && self.first().controller().is_some();
        if self.is_alone() && !is_first_settled {
            let keys = seating.is_open.then_some(Controller::Keys(Side::Left));
            let hold = last_used.or(keys).map_or(Hold::Empty, Hold::Held);
            self.seat_mut(LocalSeat::FIRST).hold = hold;
            if hold == Hold::Empty && !new.is_empty() {
                new.insert(0, LocalSeat::FIRST);
            }
        }
        let pads: Vec<_> = pads.iter().map(|&pad| Controller::Pad(pad)).collect();
        let short = new.len().saturating_sub(pads.iter().filter(|&&it| self.is_free(it)).count());
        let keys = Side::BOTH.map(Controller::Keys).into_iter();
        let mut keys: Vec<_> = keys.filter(|&it| self.is_free(it)).collect();
        keys.truncate(short);
        for at in new {
            let free = keys.iter().chain(&pads).copied().find(|&it| self.is_free(it));
            self.seat(at, free.map_or(Hold::Empty, Hold::Lent));
        }
    }

    /// Ends a tick. [`Self::confirm`] must follow it.
    pub fn take(&mut self) -> SeatControls {
        let mut controls = SeatControls::default();
        for (at, seat) in LocalSeat::ALL.into_iter().zip(&mut self.seats) {
            let Some(seat) = seat else { continue };
            controls.each[at.index()] = seat.mapper.take();
            if let (Hold::Asked(controller), None) = (seat.hold, controls.joined) {
                (seat.hold, controls.joined) = (Hold::Held(controller), Some(at));
            }
        }
        controls
    }

    /// After a tick: whoever left, or was not let in, gives up their device.
    pub fn confirm(&mut self, seating: Seating) {
        self.seating = seating;
        self.drop_the_gone();
    }

    /// The buttons that would take a seat now. `pads` are those plugged in.
    pub fn free_buttons(&self, pads: &[PadId]) -> Vec<(Controller, Binding)> {
        let keys = Side::BOTH.map(|side| (Controller::Keys(side), self.accept_keys(side)[0]));
        let pads = pads.iter().map(|&pad| (Controller::Pad(pad), Binding::Pad(PadButton::South)));
        let has_room = self.vacancy().is_some() || self.open_seat().is_some();
        keys.into_iter().chain(pads).filter(|(it, _)| has_room && self.is_free(*it)).collect()
    }

    /// The free device on which this press would ask for a seat.
    pub(super) fn asker(&self, pad: PadId, binding: Binding) -> Option<Controller> {
        let controller = match binding {
            Binding::Key(_) => Controller::Keys(
                Side::BOTH.into_iter().find(|&side| self.accept_keys(side).contains(&binding))?,
            ),
            // Moving through a menu, or out of it, is no wish to play.
            Binding::Pad(_) => {
                let press = self.bindings.menu_press(binding);
                let is_passing = press.is_some_and(|it| it.is_direction() || it == MenuPress::Back);
                (!is_passing).then_some(Controller::Pad(pad))?
            }
            Binding::Mouse(_) | Binding::Stick(..) => return None,
        };
        self.is_free(controller).then_some(controller)
    }

    /// Whether someone who is seated plays with this key.
    pub(super) fn plays_with(&self, binding: Binding) -> bool {
        let mut keyboards = self.controllers().filter(|it| matches!(it.1, Controller::Keys(_)));
        binding.device() == Device::Keyboard && keyboards.any(|(.., it)| it.has(binding))
    }

    /// Gives a free device the first seat that has none.
    pub(super) fn fill(&mut self, controller: Controller) -> bool {
        self.vacancy().map(|it| self.seat(it.seat, Hold::Held(controller))).is_some()
    }

    /// Gives a free device the last seat whose own has not been touched.
    pub(super) fn replace_lent(&mut self, controller: Controller) -> bool {
        let is_lent = |seat: &Seat| matches!(seat.hold, Hold::Lent(Controller::Pad(_)));
        let lent = self.all().filter(|(_, seat)| is_lent(seat)).last().map(|(at, _)| at);
        lent.map(|at| self.seat(at, Hold::Held(controller))).is_some()
    }

    pub(super) fn join(&mut self, controller: Controller) -> bool {
        let Some(at) = self.open_seat() else { return false };
        if self.is_alone() {
            self.release_all();
        }
        self.seat(at, Hold::Asked(controller));
        true
    }

    /// Whether it was a seat's own.
    pub(super) fn unplug(&mut self, pad: PadId) -> bool {
        let holder = self.holder(Controller::Pad(pad));
        if let Some(at) = holder {
            self.seat(at, Hold::Unplugged(pad));
        }
        holder.is_some() && !self.is_alone()
    }

    pub(super) fn plug(&mut self, pad: PadId) {
        let found = self.all().find(|(_, seat)| seat.hold == Hold::Unplugged(pad));
        if let Some((at, _)) = found {
            self.seat(at, Hold::Held(Controller::Pad(pad)));
        }
    }

    /// The seat that hears a control. A key of neither half goes where the mouse does.
    pub(super) fn owner(&self, pad: PadId, binding: Binding) -> Option<LocalSeat> {
        let is_its = |it: &Bindings| it.has(binding) || it.menu_press(binding).is_some();
        match binding {
            _ if self.is_alone() => Some(LocalSeat::FIRST),
            Binding::Pad(_) | Binding::Stick(..) => self.holder(Controller::Pad(pad)),
            Binding::Key(_) => (self.controllers())
                .find(|(.., bindings)| bindings.half().is_some() && is_its(bindings))
                .map(|(at, ..)| at)
                .or(self.at_keyboard()),
            Binding::Mouse(_) => self.at_keyboard(),
        }
    }

    pub(super) fn mapper_of(&mut self, at: LocalSeat) -> &mut Mapper {
        &mut self.seat_mut(at).mapper
    }

    /// That of the seat which the mouse and fingers act for.
    pub fn pointer_mapper(&mut self) -> &mut Mapper {
        self.mapper_of(self.at_keyboard().unwrap_or(LocalSeat::FIRST))
    }

    pub(super) fn touch(&mut self, at: LocalSeat) {
        let seat = self.seat_mut(at);
        if let Hold::Lent(controller) = seat.hold {
            seat.hold = Hold::Held(controller);
        }
    }

    pub(super) fn has_own_menu(&self, at: LocalSeat) -> bool {
        self.seating.own_menu[at.index()]
    }

    pub(super) fn press_menu(&mut self, at: LocalSeat, binding: Binding, may_answer: bool) {
        let seat = self.seat_mut(at);
        let Some(press) = seat.mapper.bindings().menu_press(binding) else { return };
        if press.is_direction() || may_answer {
            seat.mapper.menu(press);
        }
        seat.repeat.hold(binding, press.is_direction().then_some(press));
    }

    pub(super) fn release_menu(&mut self, at: LocalSeat, binding: Binding) {
        self.seat_mut(at).repeat.release(binding);
    }

    pub(super) fn repeat_menus(&mut self, dt: f32) {
        for (seat, has_menu) in self.seats.iter_mut().zip(self.seating.own_menu) {
            let Some(seat) = seat else { continue };
            match seat.repeat.due(dt) {
                _ if !has_menu => seat.repeat.release_all(),
                Some(press) => seat.mapper.menu(press),
                None => {}
            }
        }
    }

    pub fn release_all(&mut self) {
        for seat in self.seats.iter_mut().flatten() {
            seat.mapper.release_all();
            seat.repeat.release_all();
        }
    }

    fn all(&self) -> impl Iterator<Item = (LocalSeat, &Seat)> {
        LocalSeat::ALL.into_iter().filter_map(|at| Some((at, self.get(at)?)))
    }

    fn get(&self, at: LocalSeat) -> Option<&Seat> {
        self.seats[at.index()].as_ref()
    }

    fn first(&self) -> &Seat {
        self.get(LocalSeat::FIRST).expect("the first seat is always taken")
    }

    fn seat_mut(&mut self, at: LocalSeat) -> &mut Seat {
        self.seats[at.index()].as_mut().expect("the seat is taken")
    }

    fn seat(&mut self, at: LocalSeat, hold: Hold) {
        let mapper = Mapper::new(self.bindings.clone());
        self.seats[at.index()] = Some(Seat { hold, mapper, repeat: Repeat::default() });
        self.share_keyboard();
    }

    fn drop_the_gone(&mut self) {
        for (seat, is_taken) in self.seats.iter_mut().zip(self.seating.taken).skip(1) {
            seat.take_if(|seat| !is_taken && !matches!(seat.hold, Hold::Asked(_)));
        }
        self.share_keyboard();
    }

    /// Two at the keyboard have a half each, and one has it all.
    fn share_keyboard(&mut self) {
        let is_shared = self.shares_keyboard();
        for seat in self.seats.iter_mut().flatten() {
            let half = match seat.controller() {
                Some(Controller::Keys(side)) if is_shared => Some(side),
                _ => None,
            };
            if half != seat.mapper.bindings().half() {
                let whole = || self.bindings.clone();
                seat.mapper = Mapper::new(half.map_or_else(whole, |it| self.bindings.of_half(it)));
            }
        }
    }

    fn holder(&self, controller: Controller) -> Option<LocalSeat> {
        self.all().find(|(_, seat)| seat.controller() == Some(controller)).map(|(at, _)| at)
    }

    fn at_keyboard(&self) -> Option<LocalSeat> {
        Side::BOTH.into_iter().find_map(|side| self.holder(Controller::Keys(side)))
    }

    fn is_free(&self, controller: Controller) -> bool {
        let has_room = matches!(controller, Controller::Pad(_))
            || self.bindings.scheme().halves.is_some()
            || self.at_keyboard().is_none();
        has_room && self.holder(controller).is_none()
    }

    fn open_seat(&self) -> Option<LocalSeat> {
        let mut seats = LocalSeat::ALL.into_iter().take(self.seating.most);
        seats.find(|&at| self.seating.is_open && self.get(at).is_none())
    }

    fn accept_keys(&self, side: Side) -> Vec<Binding> {
        self.bindings.of_half(side).of_menu(MenuPress::Accept)
    }
}
