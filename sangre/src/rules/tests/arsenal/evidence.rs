//! Brings an effect about in a fight, and looks for what its description promises.

use std::sync::Arc;

use crate::{
    data::{Action, Condition, Effect, Element, Modifier, Number, Stat, Stats, Status, Trigger},
    fixtures::TestYard,
    math::ticks,
    rules::{combat::effects, tests::DATA},
    state::{Event, Expedition, Flight, Rank, Seat, Shot, Source, StrikeLook},
};

/// Long enough for an effect with a chance of 3 % on a kill.
const PATIENCE: f32 = 400.0;

/// Whether a modifier's figure went the way that it says.
pub fn moved(modifier: Modifier, before: &Stats, after: &Stats) -> bool {
    let (old, new) = match modifier {
        Modifier::Add(stat, _) | Modifier::Times(stat, _) => (before[stat], after[stat]),
        Modifier::Tagged(tag, _) => (before.tagged(tag), after.tagged(tag)),
    };
    if modifier.is_good() { new > old } else { new < old }
}

/// Whether an effect that the player holds fires, and does what it says.
pub fn shows(mut yard: TestYard, effect: &Arc<Effect>) -> bool {
    yard.life = if effect.on == Trigger::Kill { 2.0 } else { 150.0 };
    let life = yard.life;
    yard.expedition.stage.enemies.iter_mut().for_each(|enemy| enemy.life = life);
    (0..ticks(PATIENCE)).any(|_| {
        prepare(&mut yard.expedition, effect);
        yard.act();
        provoke(&mut yard.expedition, effect);
        let this = &mut yard.expedition;
        this.triggered.retain(|firing| Arc::ptr_eq(&firing.effect, effect));
        this.triggered.truncate(1);
        let before = (!this.triggered.is_empty()).then(|| expose(this, &effect.then));
        this.resolve_effects();
        let shown = before.is_some_and(|before| is_evident(&effect.then, &before, this));
        yard.conclude();
        shown
    })
}

/// Whether each action of the ability does what it says.
pub fn ability_shows(yard: &TestYard, actions: &[Action]) -> bool {
    actions.iter().all(|action| {
        let mut this = yard.expedition.clone();
        this.stage.grid.rebuild(this.stage.map.side, &this.stage.enemies);
        this.update_flow();
        let before = expose(&mut this, action);
        this.players[0].charges.ability = 1.0;
        this.use_ability(Seat::FIRST);
        is_evident(action, &before, &this)
    })
}

/// Leaves the effect one trigger short of firing, with its condition met.
fn prepare(this: &mut Expedition, effect: &Arc<Effect>) {
    let player = &mut this.players[0];
    (player.body.untouchable, player.body.shield, player.body.life) =
        (f32::MAX, 0, player.stats[Stat::Life] * 0.3);
    for hook in player.build.hooks.iter_mut().filter(|hook| Arc::ptr_eq(&hook.effect, effect)) {
        (hook.count, hook.rest) = (effect.every - 1.0, 0.0);
    }
    if let Some(Condition::Suffers(status)) = effect.only {
        let near =
            this.stage.enemies.iter_mut().filter(|enemy| enemy.at.distance(player.body.at) < 2.0);
        near.for_each(|enemy| enemy.statuses[status as usize] = 1.0);
    }
}

/// What a fight does not bring about by itself.
fn provoke(this: &mut Expedition, effect: &Effect) {
    let at = this.players[0].body.at;
    match effect.on {
        Trigger::Attack | Trigger::Hit | Trigger::Critical | Trigger::Kill | Trigger::Landing => {}
        Trigger::Second => {}
        Trigger::Hurt | Trigger::Blocked | Trigger::LastBreath => {
            let player = &mut this.players[0];
            (player.body.untouchable, player.body.shield) =
                (0.0, u8::from(effect.on == Trigger::Blocked));
            this.hurt(Seat::FIRST, if effect.on == Trigger::LastBreath { 1e4 } else { 1.0 });
        }
        Trigger::Ability => {
            this.players[0].charges.ability = 1.0;
            this.use_ability(Seat::FIRST);
        }
        Trigger::EliteKill => {
            this.spawn(this.biome().elite.id(), Rank::Elite, at);
            this.wound(this.stage.enemies.len() - 1, 1e9, Source::default());
        }
        Trigger::Mixture => {
            [Element::Fire, Element::Frost]
                .into_iter()
                .for_each(|it| this.trigger_potion(Seat::FIRST, it, at));
        }
        other => effects::trigger_own(&mut this.world(), Seat::FIRST, other, 1.0),
    }
}

/// Makes room for an action to show, and gives the state before it.
fn expose(this: &mut Expedition, action: &Action) -> Expedition {
    this.events.clear();
    this.stage.allies.clear();
    this.stage.pools.clear();
    this.stage.pickups.clear();
    this.drop_soul(1.0, this.players[0].body.at);
    let player = &mut this.players[0];
    player.build.buffs.clear();
    player.refresh(&this.data);
    player.build.weapons.iter_mut().for_each(|held| held.charge = 0.0);
    (player.body.untouchable, player.body.shield, player.charges.ability, player.body.dash) =
        (0.0, 0, 0.0, None);
    player.body.life = player.stats[Stat::Life] * 0.3;
    for enemy in &mut this.stage.enemies {
        enemy.statuses = Default::default();
        if matches!(action, Action::Execute(_) | Action::Cull { .. }) && enemy.life > 0.0 {
            (enemy.life, enemy.max_life) = (1e4, 1e5);
        }
    }
    this.clone()
}

fn is_evident(action: &Action, before: &Expedition, after: &Expedition) -> bool {
    let (was, is) = (&before.players[0], &after.players[0]);
    let heard = |wanted: &dyn Fn(&Event) -> bool| after.events.iter().any(wanted);
    let struck = |how| heard(&|it| matches!(*it, Event::Struck { look, .. } if look == how));
    let hit = |of| {
        heard(
            &|it| matches!(*it, Event::EnemyHit { element, damage, .. } if element == of && damage > 0.0),
        )
    };
    let harmed = is.tally.damage_dealt > was.tally.damage_dealt;
    let suffers = |status| after.stage.enemies.iter().any(|enemy| enemy.suffers(status));
    let inflicted = |inflicts: Option<(Status, f32)>| inflicts.is_none_or(|it| suffers(it.0));
    let sent = &after.stage.shots[before.stage.shots.len()..];
    let sent = |count: u8, suits: &dyn Fn(&Shot) -> bool| {
        sent.len() == usize::from(count)
            && sent.iter().all(|shot| shot.blow.damage > 0.0 && suits(shot))
    };
    match *action {
        Action::Heal(_) | Action::HealShare(_) | Action::Mend { .. } => {
            is.body.life > was.body.life
        }
        Action::Sacrifice(life) => (was.body.life - is.body.life - life).abs() < 0.01,
        Action::Shield(hits) => is.body.shield == hits,
        Action::Vanish(seconds) => is.body.untouchable == seconds,
        Action::Recharge(share) => is.charges.ability == share,
        Action::Reload => is.build.weapons.iter().all(|held| held.charge >= 1.0),
        Action::Gather(_) => after.stage.pickups[0].flying_to.is_some(),
        Action::Grow(modifier) => {
            moved(modifier, &was.stats, &is.stats) && is.build.buffs.is_empty()
        }
        Action::Buff { ref modifiers, seconds, .. } => {
            modifiers.iter().all(|&it| moved(it, &was.stats, &is.stats))
                && is.build.buffs.iter().all(|buff| buff.seconds_left == seconds)
        }
        Action::Summon { ref ally, count, .. } => {
            after.stage.allies.iter().filter(|it| it.kind == ally.id()).count()
                == usize::from(count)
        }
        Action::Drop(loot, amount) => {
            after.stage.pickups.iter().any(|it| (it.loot, it.amount) == (loot, amount))
        }
        Action::Charge { .. } | Action::Grapple { .. } => is.body.dash.is_some(),
        Action::Blast { element, inflicts, .. } => {
            struck(StrikeLook::Blast) && hit(element) && inflicted(inflicts)
        }
        Action::Pulse { element, inflicts, .. } => {
            struck(StrikeLook::Wave) && hit(element) && inflicted(inflicts)
        }
        Action::Reap { .. } => struck(StrikeLook::Slash) && harmed,
        Action::Pull { .. } => struck(StrikeLook::Pull) && harmed && suffers(Status::Stun),
        Action::Chain { element, .. } => struck(StrikeLook::Arc) && hit(element),
        Action::Beam { element, .. } => struck(StrikeLook::Beam) && hit(element),
        Action::Smite { element, .. } => struck(StrikeLook::Pillar) && hit(element),
        Action::Afflict { status, .. } => suffers(status),
        Action::Execute(_) | Action::Cull { .. } => is.tally.kills > was.tally.kills,
        Action::Pool { element, .. } => after.stage.pools.iter().any(|it| it.element == element),
        Action::Shards { count, look, .. } => sent(count, &|shot| shot.kind == DATA.shot(look)),
        Action::Seekers { count, element, .. } => {
            sent(count, &|shot| shot.homing > 0.0 && shot.element == element)
        }
        Action::Cluster { count, .. } => sent(count, &|it| matches!(it.flight, Flight::Lob(_))),
        Action::Toss { ref elements, .. } => sent(1, &|shot| elements.contains(&shot.element)),
        Action::Snares { count, .. } => sent(count, &|it| matches!(it.flight, Flight::Trap { .. })),
    }
}

/// Whether the first weapon lands blows of its own damage and element, which leave its statuses.
pub fn weapon_shows(mut yard: TestYard) -> bool {
    yard.life = 1e5;
    yard.expedition.stage.enemies.iter_mut().for_each(|enemy| enemy.life = 1e5);
    let armed = yard.expedition.players[0].build.weapons[0].armed.clone();
    let own = |event: &Event| {
        matches!(*event, Event::EnemyHit { element, damage, .. }
            if element == armed.element && (damage / armed[Number::Damage] - 1.0).abs() < 0.001)
    };
    (0..ticks(60.0)).any(|_| {
        yard.act();
        let Expedition { events, stage, .. } = &yard.expedition;
        let mut statuses = Status::ALL.into_iter().filter(|&it| armed.inflicts[it as usize] > 0.0);
        let shown = events.iter().any(own)
            && statuses.all(|status| stage.enemies.iter().any(|enemy| enemy.suffers(status)));
        yard.conclude();
        shown
    })
}
