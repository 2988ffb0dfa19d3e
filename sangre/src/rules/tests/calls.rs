//! The rules that scenarios call directly, each with the expedition's own parts.

use glam::Vec2;

use crate::{
    data::{Element, EnemyKind, Id, Loot, StageEvent},
    rules::{
        cards::{
            decks::{self, Deck},
            hands,
        },
        combat::{actions, damage, effects},
        enemies::{bugs, spawn},
        loot::drops,
        player::{compass, dig, experience, health},
        stage::{bell, sites, timed_events},
    },
    state::{Blow, Card, Enemy, Expedition, Pickup, Rank, Reason, Seat, Site, SiteKind, Source},
};

impl Expedition {
    pub(crate) fn hurt(&mut self, seat: Seat, damage: f32) -> bool {
        health::hurt(&mut self.world(), seat, damage, crate::state::Attacker::Lava)
    }

    pub(crate) fn heal(&mut self, seat: Seat, life: f32) {
        let world = self.world();
        health::heal(&mut world.players[seat], life, world.data, world.rules, world.events);
    }

    pub(crate) fn hit(&mut self, index: usize, blow: &Blow, from: Vec2) {
        damage::hit(&mut self.world(), index, blow, from);
    }

    pub(crate) fn wound(&mut self, index: usize, life: f32, source: Source) {
        damage::wound(&mut self.world(), index, life, source);
    }

    pub(crate) fn spawn(
        &mut self,
        kind: Id<EnemyKind>,
        rank: Rank,
        at: Vec2,
    ) -> Option<&mut Enemy> {
        let uid = spawn::enemy(&mut self.world(), kind, rank, at)?.uid;
        self.stage.enemies.iter_mut().find(|enemy| enemy.uid == uid)
    }

    pub(crate) fn raise(&mut self, kind: Option<Id<EnemyKind>>, count: u8, at: Vec2) {
        spawn::group(&mut self.world(), kind, count, at);
    }

    pub(crate) fn blast_walls(&mut self, seat: Seat, at: Vec2, radius: f32, strength: u8) {
        dig::blast(&mut self.world(), seat, at, radius, strength);
    }

    pub(crate) fn begin_event(&mut self, event: StageEvent) {
        timed_events::begin(&mut self.world(), event);
    }

    pub(crate) fn call_bell(&mut self) {
        bell::call(&mut self.world());
    }

    pub(crate) fn drop_loot(&mut self, loot: Loot, amount: f32, at: Vec2) -> &mut Pickup {
        drops::place(&mut self.stage, loot, amount, at)
    }

    pub(crate) fn drop_gold(&mut self, amount: u8, at: Vec2) {
        let world = self.world();
        drops::gold(world.stage, world.rng, amount, at);
    }

    pub(crate) fn drop_soul(&mut self, worth: f32, at: Vec2) {
        let world = self.world();
        drops::soul(world.stage, worth, at, world.data, world.rules);
    }

    pub(crate) fn gain_experience(&mut self, points: f32) {
        experience::gain(&mut self.world(), points);
    }

    pub(crate) fn train(&mut self, seat: Seat, slot: usize, points: f32) {
        let world = self.world();
        experience::train(
            &mut world.players[seat],
            slot,
            points,
            world.data,
            world.rules,
            world.events,
        );
    }

    pub(crate) fn hand(&mut self, seat: Seat, reason: Reason) -> Vec<Card> {
        let world = self.world();
        hands::draw_hand(&world.players[seat], reason, world.data, world.rules, world.rng)
    }

    pub(crate) fn weapon_deck(&self, seat: Seat) -> Deck {
        decks::weapons(&self.players[seat], &self.data)
    }

    pub(crate) fn place_site(&mut self, kind: SiteKind, at: Vec2) -> &mut Site {
        sites::place(&mut self.stage, kind, at, &self.data)
    }

    pub(crate) fn open(&mut self, index: usize, seat: Seat) {
        sites::open(&mut self.world(), index, seat);
    }

    pub(crate) fn resolve_effects(&mut self) {
        effects::resolve(&mut self.world());
    }

    pub(crate) fn update_flow(&mut self) {
        self.stage.update_flow(&self.players);
    }

    pub(crate) fn renumber_stage(&mut self, number: u8) {
        self.stage.number = number;
        self.refresh_rules();
    }

    pub(crate) fn use_ability(&mut self, seat: Seat) {
        actions::use_ability(&mut self.world(), seat);
    }

    pub(crate) fn trigger_potion(&mut self, seat: Seat, element: Element, at: Vec2) {
        effects::trigger_potion(&mut self.world(), seat, element, at);
    }

    pub(crate) fn schedule_bugs(&mut self) {
        bugs::schedule(&mut self.stage, &self.players, &self.data, &mut self.rng);
    }

    pub(crate) fn schedule_events(&mut self) {
        timed_events::schedule(&mut self.stage, &self.data, &mut self.rng);
    }

    pub(crate) fn compass_target(&self) -> Option<Vec2> {
        compass::target(&self.players[Seat::FIRST], &self.stage)
    }
}
