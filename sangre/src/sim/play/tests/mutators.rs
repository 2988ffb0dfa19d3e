use super::*;

/// What one mutator changes, measured in a way that the mutator should raise.
type Measure = fn(&mut Arena) -> f32;

fn tiles(arena: &Arena, tile: Tile) -> f32 {
    arena.stage.map.tiles.iter().filter(|&&other| other == tile).count() as f32
}

fn sites(arena: &Arena, kind: SiteKind) -> f32 {
    arena.stage.sites.iter().filter(|site| site.kind == kind).count() as f32
}

/// Kills a great many zombies, far from the player.
fn slaughter(arena: &mut Arena) {
    let (zombie, at) = (arena.data.enemies.find("zombi"), arena.site(SiteKind::CursedChest).at);
    for _ in 0..10 {
        arena.raise(zombie, 200, at);
        (0..200).for_each(|index| arena.wound(index, 1e6, Source::default()));
        arena.stage.enemies.clear();
    }
}

fn hazards_of_slaughter(arena: &mut Arena, look: HazardLook) -> f32 {
    slaughter(arena);
    arena.stage.hazards.iter().filter(|hazard| hazard.look == look).count() as f32
}

fn events_in(arena: &mut Arena, seconds: f32, is: fn(&Event) -> bool) -> f32 {
    arena.wait(seconds);
    arena.count(is) as f32
}

const MEASURES: [(&str, Measure); 30] = [
    ("luna_de_cosecha", |arena| arena.pressure().souls),
    ("luna_bendita", |arena| sites(arena, SiteKind::Shrine)),
    ("mercado_negro", |arena| {
        arena.leave_by_the_bell();
        let Some(Price::Gold(price)) = arena.price(0, Deal::Heal) else { unreachable!() };
        -(price as f32)
    }),
    ("luna_de_reliquias", |arena| {
        sites(arena, SiteKind::RelicChest) * arena.lying(Loot::Key) as f32
    }),
    ("fantasma_del_conde", |arena| {
        (0..arena.stage.enemies.len()).for_each(|index| arena.wound(index, 1e9, Source::default()));
        arena.wait(60.0);
        arena
            .stage
            .enemies
            .iter()
            .filter(|enemy| enemy.at.distance(arena.players[0].at) < 2.0)
            .count() as f32
    }),
    ("armas_oxidadas", |arena| {
        arena.arm("arco");
        arena.train(0, 0, 10.0);
        -arena.player().weapons[0].experience
    }),
    ("campana_borracha", |arena| {
        arena.call_bell();
        let at = arena.stage.bell.as_ref().unwrap().at;
        arena.wait(6.0);
        arena.stage.bell.as_ref().unwrap().at.distance(at)
    }),
    ("escasez", |arena| -arena.stat(Stat::Gold) - arena.stat(Stat::Veins)),
    ("hambruna", |arena| {
        slaughter(arena);
        -(arena.lying(Loot::Food) as f32)
    }),
    ("muertos_tercos", |arena| hazards_of_slaughter(arena, HazardLook::Grave)),
    ("acorazados", |arena| {
        arena.dummy(1.0, 0.0);
        arena.hit(0, &Blow { damage: 100.0, ..Blow::default() }, Vec2::ZERO);
        -arena.wounds()[0]
    }),
    ("cadaveres_hinchados", |arena| hazards_of_slaughter(arena, HazardLook::Explosion)),
    ("barro_hasta_las_rodillas", |arena| tiles(arena, Tile::Mud)),
    ("marea_de_muertos", |arena| arena.pressure().numbers),
    ("guardian_furioso", |arena| {
        arena.finish_objective();
        events_in(arena, 30.0, |event| matches!(event, Event::EnemyWindsUp { .. }))
    }),
    ("tinieblas", |arena| {
        arena.wait(30.0);
        arena.stage.eclipse
    }),
    ("sin_suministros", |arena| {
        (arena.stage.director.supplied, arena.stage.director.pushed) = (false, 0.5);
        -events_in(arena, 1.0, |event| *event == Event::OmenBegan(Omen::Supplies))
    }),
    ("muertos_veloces", |arena| arena.pressure().speed),
    ("carne_correosa", |arena| arena.pressure().life),
    ("garras_afiladas", |arena| arena.pressure().damage),
    ("noche_de_elites", |arena| {
        arena.wait(10.0);
        arena.stage.director.elite_due
    }),
    ("elites_malditos", |arena| {
        let at = arena.near(1.0, 0.0);
        arena.enemy("zombi", Rank::Elite, at).affixes.iter().filter(|&&has| has).count() as f32
    }),
    ("roca_viva", |arena| tiles(arena, Tile::Hard)),
    ("campana_impaciente", |arena| {
        arena.call_bell();
        -arena.stage.bell.as_ref().unwrap().seconds_left
    }),
    ("noche_impaciente", |arena| {
        arena.finish_objective();
        events_in(arena, 55.0, |event| matches!(event, Event::ImpatienceRose { .. }))
    }),
    ("malos_presagios", |arena| {
        arena.schedule_omens();
        events_in(arena, 120.0, |event| *event == Event::OmenBegan(Omen::Graves))
    }),
    ("oleadas_crecidas", |arena| {
        arena.call_wave(10);
        arena.stage.director.waves[0].left.into()
    }),
    ("sangre_debil", |arena| -arena.stat(Stat::Life)),
    ("pies_cansados", |arena| -arena.stat(Stat::Speed)),
    ("ojo_hambriento", |arena| arena.astral_cost()),
];

#[test]
fn each_of_the_30_mutators_has_its_effect() {
    assert_eq!(DATA.mutators.names(), MEASURES.map(|(id, _)| id));
    for (id, measure) in MEASURES {
        let [plain, mutated] = [String::new(), format!("mutators={id}")].map(|set| {
            measure(
                &mut Arena::quiet(&format!("danger=3 objective=mineria secondary=frascos {set}"))
                    .immortal(),
            )
        });
        assert!(mutated > plain, "{id}: {mutated} against {plain}");
    }
}

#[test]
fn mutators_need_danger_3_and_change_the_reward() {
    let arena = Arena::bare("danger=3 mutators=hambruna,escasez,luna_bendita");
    assert_near(arena.plan.reward(&DATA), 1.5 * 1.1, 1e-4);
    assert_eq!(
        arena.game.check_plan(&Plan { danger: 2, ..arena.plan.clone() }),
        Err(Refusal::NotNow)
    );
}
