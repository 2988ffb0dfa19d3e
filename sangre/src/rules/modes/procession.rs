//! La Procesión's Relicario, and the monks who come to put it out.

use crate::{
    data::Data,
    math::Rng,
    rules::{
        World,
        enemies::spawn,
        stage::{bell, objectives, placement, sites},
    },
    state::{Event, Goal, Objective, Players, Rank, Reason, Site, SiteKind, SiteState, Stage},
};

/// It takes the cart's place as the stage's objective.
pub fn place_reliquary(
    stage: &mut Stage,
    players: &Players,
    data: &Data,
    rng: &mut Rng,
    events: &mut Vec<Event>,
) {
    let at = placement::roomiest_floor(
        stage,
        players,
        rng,
        data.mechanics.modes.reliquary_path,
        data.modes.procession.reach,
    );
    for cart in stage.sites.iter_mut().filter(|site| site.is_rolling_cart()) {
        (cart.state, cart.attended) = (SiteState::Done, false);
    }
    sites::place(stage, SiteKind::Reliquary, at, data);
    stage.objective = Goal::of(Objective::Reliquary, objectives::PERCENT);
    events.push(Event::ReliquaryAppeared { at });
}

pub fn tick_reliquary(world: &mut World) {
    let shut = |site: &&Site| site.kind == SiteKind::Reliquary && site.state == SiteState::Waiting;
    let Some(&Site { uid, progress, .. }) = world.stage.sites.iter().find(shut) else { return };
    // Unlike any other objective, it can go back.
    world.stage.objective.done = (progress * f32::from(objectives::PERCENT)) as u16;
    let (data, tuning) = (world.data, &world.data.modes.procession);
    if progress <= 0.0 || !world.stage.every(tuning.monk_seconds) {
        return;
    }
    for _ in 0..spawn::count_for(world.players, tuning.monks, &data.tuning.group) {
        let at = spawn::floor_at_path(world.stage, world.rng, data.mechanics.modes.monk_path);
        if let Some(monk) = spawn::needed_enemy(world, tuning.monk.id(), Rank::MiniElite, at) {
            monk.ai.sabotages = Some(uid);
        }
    }
}

pub fn open_reliquary(world: &mut World) {
    objectives::raise_to(&mut world.stage.objective, 1.0);
    world.events.push(Event::ObjectiveDone);
    world.players.present_mut().for_each(|player| player.cards.owed.push_back(Reason::Relic));
    bell::call(world);
}
