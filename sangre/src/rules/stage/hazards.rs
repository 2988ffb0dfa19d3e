//! Blows announced on the floor, and what each does when it lands.

use super::*;

/// Seconds between the death of something explosive and its blast.
const FUSE: f32 = 1.1;
/// The share of its life that the horde loses to a hazard that spares nobody, and that an elite does.
const CRUSH: (f32, f32) = (1.0, 0.06);

impl Hazard {
    pub(in crate::sim) fn new(
        at: Vec2,
        shape: Shape,
        look: HazardLook,
        warning: f32,
        harm: Harm,
    ) -> Self {
        Self { at, shape, look, age: 0.0, warning, harm, maker: None }
    }
}

impl Expedition {
    /// Announces something that will come down on a circle.
    pub(super) fn warn(
        &mut self,
        at: Vec2,
        radius: f32,
        look: HazardLook,
        warning: f32,
        harm: Harm,
    ) {
        self.stage.hazards.push(Hazard::new(at, Shape::Circle { radius }, look, warning, harm));
    }

    /// A blast from a dead enemy, `power` times its touch.
    pub(super) fn light_fuse(&mut self, kind: Id<EnemyKind>, at: Vec2, radius: f32, power: f32) {
        let damage = self.data.enemies[kind].damage * power * self.pressure().damage;
        self.warn(at, radius, HazardLook::Explosion, FUSE, Harm::Everyone(damage));
    }

    pub(super) fn advance_hazards(&mut self) {
        let due = |hazard: &mut Hazard| {
            hazard.age += DT;
            hazard.age + DT / 2.0 >= hazard.warning
        };
        for hazard in self.stage.hazards.extract_if(.., due).collect::<Vec<_>>() {
            self.land(&hazard);
        }
    }

    fn land(&mut self, hazard: &Hazard) {
        let Hazard { at, shape, look, .. } = *hazard;
        if look != HazardLook::Path {
            self.events.push(Event::HazardStruck { at, shape, look });
        }
        match hazard.harm {
            Harm::None => {}
            Harm::Players(damage) => _ = self.hurt_under(hazard, damage),
            Harm::Blows(damage, push) => {
                for seat in self.hurt_under(hazard, damage) {
                    let player = &mut self.players[seat];
                    player.velocity = heading(at, player.at) * push * f32::from(player.is_up());
                    player.carry();
                }
            }
            Harm::Everyone(damage) => {
                let hurt = self.hurt_under(hazard, damage);
                let crushed = self.crush(at, shape);
                self.aftermath(hazard, &hurt, &crushed);
            }
            Harm::Raises(kind, count) => self.raise(kind, count, at),
            Harm::Charms(seconds) => {
                for seat in self.seats_under(hazard) {
                    if self.players[seat].choice.is_none() {
                        self.players[seat].charm = Some(Charm { to: at, seconds_left: seconds });
                        self.events.push(Event::Charmed { seat });
                    }
                }
            }
            Harm::Rolls(way) => self.place_site(SiteKind::LooseCart, at).way = way,
        }
    }

    /// A player's middle must be inside, so that what looks like a near miss is one.
    fn seats_under(&self, hazard: &Hazard) -> Vec<Seat> {
        let under =
            self.standing().filter(|(_, player)| hazard.shape.touches(player.at - hazard.at, 0.0));
        under.map(|(seat, _)| seat).collect()
    }

    /// Returns those whose blood it drew.
    fn hurt_under(&mut self, hazard: &Hazard, damage: f32) -> Vec<Seat> {
        let mut hurt = self.seats_under(hazard);
        hurt.retain(|&seat| self.hurt(seat, damage));
        let maker = self.stage.enemies.iter().position(|enemy| Some(enemy.uid) == hazard.maker);
        if let Some(index) = maker.filter(|_| !hurt.is_empty()) {
            self.feed(index);
        }
        hurt
    }

    /// Returns the places of the enemies that it hit.
    pub(super) fn crush(&mut self, at: Vec2, shape: Shape) -> Vec<usize> {
        let seat = self.nearest_player(at).map_or(0, |nearest| nearest.0);
        let plain_life = self.data.enemies[self.biome().elite.id()].life * self.pressure().life;
        let crushed = self.enemies_in(at, shape);
        for &index in &crushed {
            let enemy = &mut self.stage.enemies[index];
            enemy.hit_tick = self.stage.tick;
            let damage = match enemy.rank {
                Rank::Bug | Rank::Horde => enemy.max_life * CRUSH.0,
                Rank::MiniElite => enemy.max_life * CRUSH.0 / self.data.tuning.horde.mini_life,
                _ => plain_life * CRUSH.1,
            };
            self.wound(index, damage, Source { seat, slot: None });
        }
        crushed
    }
}
