//! What mutators, twists and kits do to an expedition and to its players.

use super::*;

/// The purpose of the dice that draw a stage's mutators; the stage's number is added to it.
const MADNESS: u64 = 2048;

impl Expedition {
    /// The plan's, and those that an anomaly drew for this stage.
    pub fn mutators(&self) -> impl Iterator<Item = Id<Mutator>> {
        self.plan.mutators.iter().chain(&self.madness).copied()
    }

    /// The sum of a twist over the mutators and the anomaly.
    pub(super) fn twist(&self, twist: Twist) -> f32 {
        let anomaly = self.plan.twists.anomaly.map(|id| &self.data.anomalies[id].twists);
        let lists = self.mutators().map(|id| &self.data.mutators[id].twists).chain(anomaly);
        lists.flatten().filter(|found| found.0 == twist).map(|found| found.1).sum()
    }

    /// A twist that is a share, as a factor.
    pub(super) fn twisted(&self, twist: Twist) -> f32 {
        (1.0 + self.twist(twist)).max(0.0)
    }

    /// A twist that either holds or does not.
    pub(super) fn holds(&self, twist: Twist) -> bool {
        self.twist(twist) > 0.0
    }

    /// Whether players have their class's ability, and weapons their overcharges.
    pub fn has_new_ways(&self) -> bool {
        !self.holds(Twist::OldWays)
    }

    pub(super) fn outfit(&mut self, seat: Seat) {
        let mut kit = self.plan.kits.get(seat).cloned().unwrap_or_default();
        if !self.has_new_ways() {
            let Kit { locked_weapons, unearned, .. } = kit;
            kit = Kit { locked_weapons, unearned, ..Kit::default() };
        }
        let (player, twists, data) = (&mut self.players[seat], &self.plan.twists, &self.data);
        player.rerolls = player.rerolls.saturating_add(kit.rerolls);
        player.discards = player.discards.saturating_add(kit.discards);
        player.sigils = kit.sigils.iter().copied().map(HeldSigil::ready).collect();
        kit.gear.iter().for_each(|&piece| player.wear(piece, data));
        (player.kit, player.anomaly, player.on_trial) = (kit, twists.anomaly, twists.only_weapon);
        if let Some(id) = twists.only_weapon {
            let level = data.modes.trials.weapon_level;
            player.weapons = vec![HeldWeapon { level, ..HeldWeapon::new(id) }];
        }
        player.refresh(data);
    }

    /// Draws the mutators of a mad stage, and lays every mutator's modifiers on the players.
    pub(super) fn seal_fate(&mut self, stage: u8) {
        let mut madness: Vec<_> = self.data.mutators.iter().map(|(id, _)| id).collect();
        madness.retain(|id| !self.plan.mutators.contains(id));
        Dice::new(self.seed, MADNESS + u64::from(stage)).shuffle(&mut madness);
        madness.truncate(self.twist(Twist::Madness) as usize);
        self.madness = madness;

        let mutators = self.mutators().flat_map(|id| &self.data.mutators[id].modifiers);
        let unhealing = self.plan.twists.no_healing.then_some(Modifier::Times(Stat::Healing, 0.0));
        let fate: Vec<Modifier> = mutators.copied().chain(unhealing).collect();
        for player in &mut self.players {
            player.fate = fate.clone();
            player.refresh(&self.data);
        }
    }

    pub(super) fn send_haunts(&mut self) {
        for id in self.mutators().collect::<Vec<_>>() {
            if let Some(kind) = self.data.mutators[id].haunt.as_ref().map(Link::id) {
                let at = self.floor_at_path((u8::MAX, u8::MAX));
                self.spawn(kind, Rank::Elite, at);
            }
        }
    }
}
