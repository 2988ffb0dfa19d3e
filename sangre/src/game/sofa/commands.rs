//! Sitting down, choosing who to be, and going down together.

use shared::{host::Request, input::LocalSeat};

use super::{Companion, Names, Owner, Sofa};
use crate::{
    data::Data,
    game::Game,
    meta::{Home, Ledger, Progress},
    state::{Event, Hero, Kit, Plan, ProfileCommand, Refusal, Seat, SofaCommand, require},
};

impl Companion {
    fn new(device: LocalSeat, owner: Owner, progress: Progress, hero: Hero) -> Self {
        let ledger = Ledger::open(&progress, None);
        Self {
            device,
            owner,
            hero,
            is_ready: false,
            progress,
            ledger,
            reward: None,
            is_leaving: false,
        }
    }

    /// Until a profile says otherwise, each seat has a class of its own.
    fn without_profile(device: LocalSeat, owner: Owner, seat: Seat, data: &Data) -> Self {
        let progress = Progress::default();
        let mut plan = Home::new(data, &progress).usual_plan();
        plan.fill_seats(seat.index() + 1, data);
        Self::new(device, owner, progress, plan.heroes[plan.heroes.len() - 1])
    }
}

impl Game {
    pub(in crate::game) fn apply_sofa_command(
        &mut self,
        seat: Seat,
        command: &SofaCommand,
    ) -> Result<(), Refusal> {
        require(self.expedition.is_none() && !self.lobby.is_open(), Refusal::NotNow)?;
        let leads = require(seat == Seat::FIRST, Refusal::NotNow);
        match command {
            SofaCommand::Open => leads.map(|()| _ = self.sofa.get_or_insert_default()),
            SofaCommand::Close => leads.map(|()| self.sofa = None),
            SofaCommand::Join(device) => self.join(seat, *device),
            SofaCommand::Leave => self.seated(seat).map(|it| it.is_leaving = true),
            SofaCommand::AskForProfile(name) => {
                let sofa = self.open_sofa()?;
                require(sofa.profiles().contains(name), Refusal::NotNow)?;
                require(!sofa.is_taken(name), Refusal::ProfileTaken)?;
                self.change_owner(seat, Owner::Awaited(name.clone()))
            }
            SofaCommand::PlayAsGuest => self.change_owner(seat, Owner::Guest),
            SofaCommand::GiveProfileBack => self.change_owner(seat, Owner::Undecided),
            SofaCommand::Choose(hero) => self.choose_hero(seat, *hero),
            SofaCommand::Ready(is_ready) => self.decided(seat).map(|it| it.is_ready = *is_ready),
            SofaCommand::ListProfiles { own, others } => {
                leads?;
                let others = others.iter().filter(|name| *name != own).cloned().collect();
                self.open_sofa()?.names = Some(Names { own: own.clone(), others });
                Ok(())
            }
            SofaCommand::BringProfile { name, progress } => {
                leads.and_then(|()| self.bring_profile(name, progress.as_deref()))
            }
        }
    }

    fn open_sofa(&mut self) -> Result<&mut Sofa, Refusal> {
        self.sofa.as_mut().ok_or(Refusal::NotNow)
    }

    fn seated(&mut self, seat: Seat) -> Result<&mut Companion, Refusal> {
        self.open_sofa()?.companion_mut(seat).ok_or(Refusal::NotNow)
    }

    fn decided(&mut self, seat: Seat) -> Result<&mut Companion, Refusal> {
        Some(self.seated(seat)?).filter(|it| it.owner.is_decided()).ok_or(Refusal::NotNow)
    }

    fn join(&mut self, seat: Seat, device: LocalSeat) -> Result<(), Refusal> {
        let is_free = LocalSeat::ALL.contains(&device) && self.devices().all(|it| it.1 != device);
        let newcomer = Companion::without_profile(device, Owner::Undecided, seat, &self.data);
        let sofa = self.open_sofa()?;
        require(is_free && seat.index() == sofa.players(), Refusal::NotNow)?;
        sofa.companions.push(newcomer);
        Ok(())
    }

    fn change_owner(&mut self, seat: Seat, owner: Owner) -> Result<(), Refusal> {
        let device = self.seated(seat)?.device;
        let changed = Companion::without_profile(device, owner, seat, &self.data);
        self.seated(seat).map(|companion| *companion = changed)
    }

    /// Without a progress that opens, whoever asked for it chooses again.
    fn bring_profile(&mut self, name: &str, packed: Option<&[u8]>) -> Result<(), Refusal> {
        let (data, awaited) = (self.data.clone(), Owner::Awaited(name.to_owned()));
        let mut companions = self.open_sofa()?.companions.iter_mut();
        let companion = companions.find(|it| it.owner == awaited).ok_or(Refusal::NotNow)?;
        let Some(mut progress) = packed.and_then(|it| postcard::from_bytes::<Progress>(it).ok())
        else {
            companion.owner = Owner::Undecided;
            return Ok(());
        };
        progress.normalise(&data);
        progress.achieve(&data);
        let usual = Home::new(&data, &progress).usual_plan().heroes[0];
        let hero = if progress.last_loadout.is_some() { usual } else { companion.hero };
        *companion =
            Companion::new(companion.device, Owner::Profile(name.to_owned()), progress, hero);
        Ok(())
    }

    fn choose_hero(&mut self, seat: Seat, hero: Hero) -> Result<(), Refusal> {
        let class = self.data.classes.get(hero.class).ok_or(Refusal::NotNow)?;
        require(usize::from(hero.spec) < class.specs.len(), Refusal::NotNow)?;
        require(self.home_of(seat).hero_lock(hero).is_none(), Refusal::Locked)?;
        self.decided(seat).map(|companion| companion.hero = hero)
    }

    /// A companion packs a kit and watches scenes, and spends nothing.
    pub(in crate::game) fn apply_companion_command(
        &mut self,
        seat: Seat,
        action: ProfileCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let is_theirs = match action {
            ProfileCommand::Carry(_) | ProfileCommand::Bring(_) | ProfileCommand::See(_) => true,
            ProfileCommand::Raise(_)
            | ProfileCommand::Trade { .. }
            | ProfileCommand::BuySigil(_)
            | ProfileCommand::SetClock(_) => false,
        };
        require(is_theirs && !self.is_under_way(), Refusal::NotNow)?;
        let (after, now) = (self.home_of(seat).after_command(action)?, self.now());
        let companion = self.decided(seat)?;
        companion.progress = after;
        companion.date_progress(now);
        events.push(Event::Request(Request::Save));
        Ok(())
    }

    /// Once a tick's commands have been obeyed.
    pub(in crate::game) fn let_companions_leave(&mut self) {
        self.sofa.iter_mut().for_each(|sofa| sofa.companions.retain(|it| !it.is_leaving));
    }

    /// Whether an expedition may begin, as far as the sofa is concerned.
    pub(in crate::game) fn check_company(&self) -> Result<(), Refusal> {
        require(self.sofa.as_ref().is_none_or(Sofa::is_ready), Refusal::NotReady)
    }

    /// Puts each companion's hero and kit in a plan, after the first player's.
    pub(in crate::game) fn seat_companions(&self, plan: &mut Plan) {
        let Some(sofa) = &self.sofa else { return };
        plan.heroes.truncate(1);
        plan.kits.resize_with(1, Kit::default);
        for (seat, companion) in Seat::ALL[1..].iter().zip(&sofa.companions) {
            plan.heroes.push(companion.hero);
            plan.kits.push(self.home_of(*seat).kit(companion.hero.class));
        }
    }

    /// Back from an expedition, everyone may choose again before the next.
    pub(in crate::game) fn unready_companions(&mut self) {
        for companion in self.sofa.iter_mut().flat_map(|sofa| &mut sofa.companions) {
            (companion.is_ready, companion.reward) = (false, None);
        }
    }
}
