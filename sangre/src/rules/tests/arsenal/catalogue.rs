//! Every row of the arsenal does what its description says. A description is made of the row's
//! modifiers, changes and effects, so each of those is looked for in the stats or in a fight.

use std::{collections::BTreeSet, sync::LazyLock};

use super::evidence::{ability_shows, moved, shows, weapon_shows};
use crate::{
    data::{
        Change, Class, Condition, Effects, Id, Link, Modifier, Mutator, Number, PerkKind, Rarity,
        Stat, Stats, Tag,
    },
    fixtures::{TestYard, WeaponTest},
    game::content,
    math::ticks,
    rules::tests::{
        DATA,
        mutators::{haunts, measure, under},
    },
    state::{Armed, Body, Card, Hero, Piece, Player, Rank, Seat},
};

/// A yard whose crowd has come up to an unarmed player.
static BESET: LazyLock<TestYard> = LazyLock::new(|| {
    let mut yard = TestYard::new(&DATA, 30).unwrap();
    yard.life = 150.0;
    yard.expedition.players[0].build.weapons.clear();
    yard.expedition.players[0].build.hooks.clear();
    for _ in 0..ticks(12.0) {
        yard.act();
        yard.conclude();
    }
    yard
});

fn yard_of(class: Id<Class>, spec: u8) -> TestYard {
    let mut yard = BESET.clone();
    let Player { body: Body { at, untouchable, .. }, hero, .. } = yard.expedition.players[0];
    let mut player = Player::new(Seat::FIRST, Hero { class, spec, ..hero }, &DATA);
    (player.body.at, player.body.untouchable) = (at, untouchable);
    yard.expedition.players[0] = player;
    yard
}

fn yard_with(cards: impl IntoIterator<Item = Card>) -> TestYard {
    let mut yard = BESET.clone();
    cards.into_iter().for_each(|card| yard.expedition.grant(Seat::FIRST, card));
    // No weapon gains a level.
    yard.expedition.players[0].build.weapons.iter_mut().for_each(|held| held.experience = f32::MIN);
    yard
}

fn player(yard: &TestYard) -> &Player {
    &yard.expedition.players[0]
}

/// What a row promises and does not do.
#[derive(Default)]
struct Broken(Vec<String>);

impl Broken {
    fn unless(&mut self, holds: bool, id: &str, what: impl std::fmt::Debug) {
        self.0.extend((!holds).then(|| format!("{id}: {what:?}")));
    }

    fn powers(
        &mut self,
        id: &str,
        without: &Stats,
        with: &TestYard,
        promised: (&[Modifier], &Effects),
    ) {
        for &modifier in promised.0 {
            // A chance that is 0 has nowhere to fall to.
            let floored = matches!(modifier, Modifier::Add(stat, ..0.0) if without[stat] == 0.0 && stat != Stat::Armour);
            self.unless(floored || moved(modifier, without, &player(with).stats), id, modifier);
        }
        for effect in promised.1 {
            self.unless(shows(with.clone(), effect), id, effect);
        }
    }

    /// `given` is what the tuning multiplies the damage and the period by.
    fn layer(
        &mut self,
        id: &str,
        yards: [&TestYard; 2],
        given: [f32; 2],
        promised: (&[Change], &Effects),
    ) {
        let [old, new] = yards.map(|yard| &player(yard).build.weapons[0].armed);
        let usual = |number| match number {
            Number::Damage => old[number] * given[0],
            Number::Period => old[number] * given[1],
            _ => old[number],
        };
        let went = |number, up: bool| {
            new.behaviour.uses(number)
                && (new[number] - usual(number)) * if up { 1.0 } else { -1.0 } > 1e-3
        };
        for &change in promised.0 {
            let holds = match change {
                Change::Add(number, amount) => went(number, amount > 0.0),
                Change::Times(number, factor) => went(number, factor > 1.0),
                Change::Inflict(status, _) => {
                    new.inflicts[status as usize] > old.inflicts[status as usize]
                }
                Change::Element(element) => new.element == element && old.element != element,
                Change::Aim(aim) => new.aim == aim && old.aim != aim,
                Change::Becomes(it) => new.behaviour == it && old.behaviour != it,
            };
            self.unless(holds, id, change);
        }
        for (number, factor) in [Number::Damage, Number::Period].into_iter().zip(given) {
            let changed =
                promised.0.iter().any(|it| matches!(*it, Change::Times(of, _) if of == number));
            self.unless(changed || (new[number] / old[number] - factor).abs() < 1e-3, id, number);
        }
        self.unless(weapon_shows(yards[1].clone()), id, "its own blows");
        self.powers(id, &player(yards[0]).stats, yards[1], (&[], promised.1));
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

/// What each special tag multiplies the damage and the period by.
fn of_curse(curse: Option<Tag>, plain: &Armed) -> [f32; 2] {
    match curse {
        Some(Tag::TwoHanded) => [0.85, 1.0],
        Some(Tag::Sidearm) => [0.6, 1.0 / 1.3],
        Some(Tag::Favourite) => [2.0, 1.0],
        Some(_) if plain.behaviour.shot().is_some() => [plain[Number::Count] * 1.15, 1.0],
        Some(_) => [2.6, 1.9],
        None => [1.0; 2],
    }
}

#[test]
fn every_weapon_overcharge_and_evolution_does_what_it_says() {
    let mut broken = Broken::default();
    for (id, weapon) in DATA.weapons.iter() {
        let plain = yard_with([Card::Weapon(id)]);
        let armed = &player(&plain).build.weapons[0].armed;
        broken.layer(&weapon.id, [&plain; 2], [1.0; 2], (&[], &weapon.effects));
        for (index, it) in (0..).zip(&weapon.overcharges) {
            let charged = yard_with([Card::Weapon(id), Card::Overcharge { slot: 0, index }]);
            let given = of_curse(it.curse, armed);
            broken.layer(&it.id, [&plain, &charged], given, (&it.changes, &it.effects));
        }
        let (evolved, it) =
            (yard_with([Card::Weapon(id), Card::Evolution { slot: 0 }]), &weapon.evolution);
        broken.layer(&it.id, [&plain, &evolved], [2.2, 0.9], (&it.changes, &it.effects));
        broken.unless(!it.changes.is_empty() || !it.effects.is_empty(), &it.id, "a trait");
    }
    broken.assert_none();
}

#[test]
fn every_union_does_what_it_says() {
    let mut broken = Broken::default();
    for (id, union) in DATA.unions.iter() {
        let pair = [union.of.0.id(), union.of.1.id()].map(Card::Weapon);
        let yards = [&yard_with([pair[0]]), &yard_with([pair[0], pair[1], Card::Union(id)])];
        broken.layer(&union.id, yards, [1.5, 1.0], (&union.changes, &union.effects));
    }
    broken.assert_none();
}

#[test]
fn every_class_ability_and_specialisation_does_what_it_says() {
    let mut broken = Broken::default();
    let base = || DATA.tuning.player.stats.iter().copied();
    for (id, class) in DATA.classes.iter() {
        let own = Stats::stack(base().chain(class.modifiers.iter().copied()));
        for &modifier in &class.modifiers {
            broken.unless(moved(modifier, &Stats::stack(base()), &own), &class.id, modifier);
        }
        broken.powers(&class.id, &own, &yard_of(id, 0), (&[], &class.effects));
        broken.unless(ability_shows(&yard_of(id, 0), &class.ability.actions), &class.id, "ability");
        for (place, spec) in (0..).zip(&class.specs) {
            broken.powers(&spec.id, &own, &yard_of(id, place), (&spec.modifiers, &spec.effects));
            broken.unless(!spec.effects.is_empty(), &spec.id, "a way of its own");
        }
    }
    broken.assert_none();
}

#[test]
fn every_object_relic_blessing_gift_piece_and_trait_does_what_it_says() {
    let (mut broken, sword) =
        (Broken::default(), Card::Weapon(DATA.weapons.find("espada_larga").unwrap()));
    let without = player(&yard_with([sword])).stats.clone();
    for (id, perk) in DATA.perks.iter() {
        let mut yard = yard_with([sword, Card::Perk(id)]);
        broken.powers(&perk.id, &without, &yard, (&perk.modifiers, &perk.effects));
        yard.act();
        let about = yard.expedition.stage.allies.first().map(|ally| ally.kind);
        broken.unless(about == perk.familiar.as_ref().map(Link::id), &perk.id, "its familiar");
    }
    let familiar = Piece::plain(DATA.perks.find("campanita_de_plata").unwrap());
    for (id, row) in DATA.traits.iter() {
        let yard = yard_with([sword, Card::Piece(Piece { traits: [Some(id), None], ..familiar })]);
        broken.powers(&row.id, &without, &yard, (&row.modifiers, &row.effects));
    }
    broken.assert_none();
}

#[test]
fn every_mutator_does_what_it_says() {
    let (mut broken, plain) = (Broken::default(), under(None).players[0].stats.clone());
    for Mutator { id, modifiers, twists, haunt, .. } in DATA.mutators.rows() {
        let mutated = || under(Some(id));
        for &modifier in modifiers {
            broken.unless(moved(modifier, &plain, &mutated().players[0].stats), id, modifier);
        }
        for &(twist, amount) in twists {
            let change = measure(twist, mutated()) - measure(twist, under(None));
            broken.unless(change * amount > 0.0, id, twist);
        }
        let haunted = haunt.as_ref().is_none_or(|it| haunts(mutated()).contains(&it.id()));
        broken.unless(haunted, id, "its haunt");
        broken.unless(modifiers.len() + twists.len() > 0 || haunt.is_some(), id, "an effect");
    }
    assert!(DATA.mutators.rows().len() >= 30);
    broken.assert_none();
}

#[test]
fn the_arsenal_is_whole_and_no_two_rows_share_an_id() {
    let lists = content(&DATA);
    let count = |kind| {
        let ids = &lists.iter().find(|list| list.0 == kind).unwrap().1;
        assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "{kind}");
        ids.len()
    };
    let kinds = ["classes", "specs", "weapons", "overcharges", "evolutions", "unions"];
    let weapons = DATA.weapons.rows().len();
    assert_eq!(kinds.map(count), [12, 36, weapons, 6 * weapons, weapons, 14]);
    assert_eq!(
        ["objects", "relics", "blessings", "equipment", "gifts"].map(count),
        [42, 44, 15, 43, 36]
    );
    let owned =
        DATA.classes.rows().iter().flat_map(|class| &class.arsenal).map(|it| it.id().index());
    let common = DATA.weapons.iter().filter(|(_, it)| it.common).map(|(id, _)| id.index());
    assert_eq!(owned.chain(common).collect::<BTreeSet<_>>().len(), weapons, "each can be offered");
    assert!(DATA.classes.rows().iter().all(|it| (it.arsenal.len(), it.specs.len()) == (4, 3)));
}

#[test]
fn every_legendary_card_does_what_it_says() {
    let mut broken = Broken::default();
    for (id, upgrade) in DATA.upgrades.iter().filter(|(_, it)| it.only.is_none()) {
        let tag = match upgrade.modifier {
            Modifier::Tagged(tag, _) => tag,
            Modifier::Add(..) | Modifier::Times(..) => Tag::Blade,
        };
        // The first weapon that has the tag, or that an overcharge gives it to.
        let armed = DATA.weapons.iter().find_map(|(id, weapon)| {
            let cursed = weapon.overcharges.iter().position(|it| it.curse == Some(tag));
            let cursed = cursed.map(|index| Card::Overcharge { slot: 0, index: index as u8 });
            (cursed.is_some() || weapon.tags.contains(&tag)).then_some((Card::Weapon(id), cursed))
        });
        let (weapon, cursed) = armed.unwrap();
        let cards = [Some(weapon), cursed, Some(Card::Upgrade(id, Rarity::Legendary))];
        let mut yard = yard_with(cards.into_iter().flatten());
        if upgrade.legendary.iter().any(|effect| effect.only == Some(Condition::Elite)) {
            yard.expedition.stage.enemies.iter_mut().for_each(|enemy| enemy.rank = Rank::Elite);
        }
        broken.unless(!upgrade.legendary.is_empty(), &upgrade.id, "an effect");
        broken.powers(&upgrade.id, &Stats::default(), &yard, (&[], &upgrade.legendary));
    }
    broken.assert_none();
}

#[test]
fn every_object_trades_a_gain_for_a_drawback() {
    let mut broken = Broken::default();
    for object in DATA.perks.rows().iter().filter(|perk| perk.kind == PerkKind::Object) {
        let has = |good| object.modifiers.iter().any(|it| it.is_good() == good);
        broken.unless(
            has(false) && (has(true) || !object.effects.is_empty()),
            &object.id,
            "a trade",
        );
    }
    broken.assert_none();
}

#[test]
fn no_weapon_deals_under_a_third_or_over_three_times_the_median() {
    let damage = |(id, _)| WeaponTest::of(id, 10).damage(&DATA, 60, 30.0).unwrap();
    let mut all: Vec<f32> = DATA.weapons.iter().map(damage).collect();
    all.sort_by(f32::total_cmp);
    let median = all[all.len() / 2];
    assert!(all.iter().all(|it| (median / 3.0..median * 3.0).contains(it)), "{all:?}");
}
