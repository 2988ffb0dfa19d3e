//! Nothing waits for itself: doing only what is open, again and again, ends with everything.
//!
//! Expeditions here are won on paper. A deed is credited only if the profile has what it takes.

use super::{DATA, NOW, Profile, night::perform};
use crate::{
    data::{Challenge, Feat, Link, Mode, Sigil, Weapon},
    meta::{Home, Progress, home::ledger::Ledger},
    state::{
        BodyType, Command, Contract, Expedition, Hero, Piece, Plan, ProfileCommand, Quest, Seat,
        Term,
    },
};

/// Rounds of every open plan. The slowest thing to earn takes fewer.
const ROUNDS: usize = 12;

fn open_plans(home: Home) -> Vec<Plan> {
    let usual = Plan { danger: 1, ..home.usual_plan() };
    let heroes = DATA.classes.iter().map(|(class, _)| Hero { class, spec: 0, body: BodyType::Man });
    let mut plans: Vec<_> = heroes.map(|it| Plan { heroes: vec![it], ..usual.clone() }).collect();
    for (biome, _) in DATA.biomes.iter() {
        let danger = home.open_danger(biome);
        let bad = DATA
            .mutators
            .iter()
            .filter(|(_, it)| !it.good && danger >= DATA.mechanics.thresholds.mutators_from_danger);
        plans.push(Plan {
            biome,
            danger,
            mutators: bad.map(|it| it.0).take(4).collect(),
            ..usual.clone()
        });
    }
    plans.extend(Mode::ALL.map(|mode| Plan { mode, ..usual.clone() }));
    let places = DATA.home.places.iter().map(|(id, _)| Quest::Place(id));
    let contracts = Term::ALL.map(|term| Quest::Contract(Contract::at(term, NOW)));
    let trials = [home.weapon_trials(), home.class_trials(), home.biome_trials(), home.anomalies()];
    let quests = trials.into_iter().flatten().chain(contracts).filter(|&it| !home.has_won(it));
    plans.extend(quests.chain(places).map(|quest| Plan { quest, ..usual.clone() }));
    plans.iter().map(|plan| home.shaped(plan)).filter(|plan| home.lock(plan).is_none()).collect()
}

/// Whether some open class can hold both weapons of a union.
fn can_unite(home: Home) -> bool {
    DATA.classes.iter().filter(|(id, _)| home.has_class(*id)).any(|(id, class)| {
        let is_offered = |link: &Link<Weapon>| {
            let is_own = class.arsenal.iter().any(|own| own.id() == link.id());
            (is_own || DATA.weapons[link.id()].common) && !home.is_withheld(link.id(), id)
        };
        DATA.unions.rows().iter().any(|union| is_offered(&union.of.0) && is_offered(&union.of.1))
    })
}

/// A generous expedition, before any challenge.
fn won(mut run: Expedition, plan: Plan, home: Home) -> Expedition {
    run.renumber_stage(plan.variant.last_stage(plan.mode, &DATA).unwrap_or(20));
    (run.stages_cleared, run.xp.level) = (run.stage.number, 80);
    let player = &mut run.players[0];
    let feats = Feat::ALL.into_iter().filter(|&feat| feat != Feat::Unions || can_unite(home));
    feats.for_each(|feat| player.tally.note(feat, if feat.is_record() { 2000 } else { 4 }));
    let tally = &mut player.tally;
    (tally.kills, tally.elites, tally.walls, tally.minerals) = (7000, 30, 300, [5; 6]);
    (tally.gold_spent, tally.projectiles) = (900, 9000);
    let mut pieces =
        DATA.perks.iter().filter(|(_, it)| it.slot.is_some()).map(|it| Piece::plain(it.0));
    (player.hero, player.wallet.offered) =
        (plan.heroes[0], pieces.find(|&piece| home.wants(piece)));
    run.plan = plan;
    run
}

/// The same expedition once for each of its place's challenges that the profile could meet.
fn attempts(run: Expedition, home: Home) -> Vec<Expedition> {
    let Quest::Place(id) = run.plan.quest else { return vec![run] };
    let is_possible = |challenge: &&Challenge| match challenge {
        Challenge::Class(class) => home.has_class(class.id()),
        Challenge::Unions(_) => can_unite(home),
        _ => true,
    };
    let tries = DATA.home.places[id].challenges.iter().filter(is_possible).map(|challenge| {
        let mut run = run.clone();
        perform(challenge, 0, &mut run);
        run
    });
    tries.chain([run.clone()]).collect()
}

fn shop(progress: &mut Progress) {
    let upgrades = DATA.home.well.iter().map(|(id, _)| ProfileCommand::Raise(id));
    for action in upgrades.chain(Sigil::ALL.map(ProfileCommand::BuySigil)) {
        while let Ok(after) = Home::new(&DATA, progress).after_command(action) {
            *progress = after;
        }
    }
    progress.achieve(&DATA);
}

#[test]
fn no_goal_achievement_or_unlock_depends_on_itself() {
    let mut camp = Profile::new();
    camp.order(Command::Again).unwrap();
    camp.win();
    let (blank, mut progress) = (camp.run().clone(), Progress::default());
    for _ in 0..ROUNDS {
        let then = progress.clone();
        let home = Home::new(&DATA, &then);
        for plan in open_plans(home) {
            let run = won(blank.clone(), plan, Home::new(&DATA, &progress));
            for run in attempts(run, home) {
                Ledger::open(&Progress::default(), None).pay(&mut progress, &run, Seat::FIRST);
            }
        }
        shop(&mut progress);
    }
    let home = Home::new(&DATA, &progress);
    let unwon = DATA.home.achievements.iter().filter(|(id, _)| !home.has_achieved(*id));
    assert_eq!(unwon.map(|(_, it)| it.id.as_str()).collect::<Vec<_>>(), [""; 0]);
    assert!(home.goals().is_met() && home.relic_milestones().iter().all(|(_, it)| it.is_met()));
    assert!(DATA.weapons.iter().all(|(id, _)| home.has_weapon(id)));
    assert!(DATA.classes.iter().all(|(id, _)| home.has_class(id) && home.has_spec(id, 2)));
    assert!(DATA.biomes.iter().all(|(id, _)| home.danger_won(id) == 5));
    assert!(DATA.home.well.iter().all(|(id, _)| home.well_price(id).is_none()));
    assert_eq!(
        (progress.trials.len(), progress.records.anomalies.len(), home.piece_level()),
        (
            DATA.weapons.iter().count() + DATA.classes.iter().count() + DATA.biomes.iter().count(),
            6,
            5
        )
    );
}
