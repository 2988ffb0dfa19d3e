//! The baked files, embedded.

use shared::host::Clip;

use crate::{
    animation::{Model, Music, Sound},
    data::{Kind, Upgrade},
    hud::Icon,
    rules::{Prize, Who},
};

macro_rules! asset {
    ($path:literal) => {
        include_bytes!(concat!("../../assets/", $path))
    };
}

/// A frame of the game for its cabinet.
pub const POSTER: &[u8] = shared::poster!();

pub fn model(model: Model) -> &'static [u8] {
    match model {
        Model::Cowboy(Who::First) => asset!("models/cowboy.mesh"),
        Model::Cowboy(Who::Second) => asset!("models/partner.mesh"),
        Model::Cowgirl => asset!("models/cowgirl.mesh"),
        Model::Enemy(Kind::Alien) => asset!("models/alien.mesh"),
        Model::Enemy(Kind::Boss) => asset!("models/boss.mesh"),
        Model::Enemy(Kind::Runner) => asset!("models/runner.mesh"),
        Model::Enemy(Kind::Armoured) => asset!("models/armoured.mesh"),
        Model::Enemy(Kind::Spitter) => asset!("models/spitter.mesh"),
        Model::Enemy(Kind::Saucer) => asset!("models/saucer.mesh"),
        Model::Enemy(Kind::Sniper) => asset!("models/sniper.mesh"),
        Model::Enemy(Kind::Mole) => asset!("models/mole.mesh"),
        Model::Enemy(Kind::Nest) => asset!("models/nest.mesh"),
        Model::Enemy(Kind::Bull) => asset!("models/bull.mesh"),
        Model::Enemy(Kind::Eye) => asset!("models/eye.mesh"),
        Model::Enemy(Kind::Mothership) => asset!("models/mothership.mesh"),
        Model::Heart => asset!("models/heart.mesh"),
        Model::Bullets => asset!("models/bullets.mesh"),
        Model::Snowflake => asset!("models/snowflake.mesh"),
        Model::Spit => asset!("models/spit.mesh"),
        Model::Barricade => asset!("models/barricade.mesh"),
        Model::Block => asset!("models/block.mesh"),
        Model::Bale => asset!("models/bale.mesh"),
        Model::Keg => asset!("models/keg.mesh"),
        Model::Lantern => asset!("models/lantern.mesh"),
        Model::Mound => asset!("models/mound.mesh"),
        Model::Meteor => asset!("models/meteor.mesh"),
        Model::Bomb => asset!("models/bomb.mesh"),
        Model::Ufo => asset!("models/ufo.mesh"),
        Model::Cactus => asset!("models/cactus.mesh"),
        Model::Rock => asset!("models/rock.mesh"),
        Model::Mesa => asset!("models/mesa.mesh"),
    }
}

pub fn icon(icon: Icon) -> &'static [u8] {
    match icon {
        Icon::Cowboy(Who::First) => asset!("models/cowboy_face.png"),
        Icon::Cowboy(Who::Second) => asset!("models/partner_face.png"),
        Icon::Girl => asset!("models/cowgirl_face.png"),
        Icon::Enemy(Kind::Alien) => asset!("models/alien_face.png"),
        Icon::Enemy(Kind::Boss) => asset!("models/boss_face.png"),
        Icon::Enemy(Kind::Runner) => asset!("models/runner_face.png"),
        Icon::Enemy(Kind::Armoured) => asset!("models/armoured_face.png"),
        Icon::Enemy(Kind::Spitter) => asset!("models/spitter_face.png"),
        Icon::Enemy(Kind::Saucer) => asset!("models/saucer_face.png"),
        Icon::Enemy(Kind::Sniper) => asset!("models/sniper_face.png"),
        Icon::Enemy(Kind::Mole) => asset!("models/mole_face.png"),
        Icon::Enemy(Kind::Nest) => asset!("models/nest_face.png"),
        Icon::Enemy(Kind::Bull) => asset!("models/bull_face.png"),
        Icon::Enemy(Kind::Eye) => asset!("models/eye_face.png"),
        Icon::Enemy(Kind::Mothership) => asset!("models/mothership_face.png"),
        Icon::Prize(Prize::Heart) => asset!("models/heart.png"),
        Icon::Prize(Prize::Bullets) => asset!("models/bullets.png"),
        Icon::Prize(Prize::Snowflake) => asset!("models/snowflake.png"),
        Icon::Upgrade(Upgrade::Dash) => asset!("models/up_dash.png"),
        Icon::Upgrade(Upgrade::Ricochet) => asset!("models/up_ricochet.png"),
        Icon::Upgrade(Upgrade::Barricade) => asset!("models/up_barricade.png"),
        Icon::Upgrade(Upgrade::FirstAid) => asset!("models/up_first_aid.png"),
        Icon::Upgrade(Upgrade::Spurs) => asset!("models/up_spurs.png"),
        Icon::Upgrade(Upgrade::LongBarrel) => asset!("models/up_long_barrel.png"),
        Icon::Upgrade(Upgrade::Dynamite) => asset!("models/up_dynamite.png"),
        Icon::Upgrade(Upgrade::Lasso) => asset!("models/up_lasso.png"),
        Icon::Upgrade(Upgrade::Magnet) => asset!("models/up_magnet.png"),
        Icon::Upgrade(Upgrade::Slingshot) => asset!("models/up_slingshot.png"),
        Icon::Upgrade(Upgrade::PointBlank) => asset!("models/up_point_blank.png"),
        Icon::Upgrade(Upgrade::Boots) => asset!("models/up_boots.png"),
    }
}

/// `None` until a page has fetched it.
pub fn music(music: Music) -> Option<Clip> {
    let file = match music {
        Music::Night => shared::asset!("sounds/music.ogg"),
        Music::Boss => shared::asset!("sounds/music_boss.ogg"),
    };
    file.get().map(Clip)
}

pub fn sound(sound: Sound) -> Clip {
    Clip(match sound {
        Sound::Shot => asset!("sounds/shot.ogg"),
        Sound::ShotMiss => asset!("sounds/shot_miss.ogg"),
        Sound::Hit => asset!("sounds/hit.ogg"),
        Sound::HitBoss => asset!("sounds/hit_boss.ogg"),
        Sound::HitArmour => asset!("sounds/hit_armour.ogg"),
        Sound::Death => asset!("sounds/death.ogg"),
        Sound::DeathBoss => asset!("sounds/death_boss.ogg"),
        Sound::BeamIn => asset!("sounds/beam_in.ogg"),
        Sound::BossRoar => asset!("sounds/boss_roar.ogg"),
        Sound::AlienAttack => asset!("sounds/alien_attack.ogg"),
        Sound::GirlHurt => asset!("sounds/girl_hurt.ogg"),
        Sound::GirlCheer => asset!("sounds/girl_cheer.ogg"),
        Sound::WaveStart => asset!("sounds/wave_start.ogg"),
        Sound::WaveClear => asset!("sounds/wave_clear.ogg"),
        Sound::Victory => asset!("sounds/victory.ogg"),
        Sound::Defeat => asset!("sounds/defeat.ogg"),
        Sound::Star => asset!("sounds/star.ogg"),
        Sound::Step => asset!("sounds/step.ogg"),
        Sound::Dash => asset!("sounds/dash.ogg"),
        Sound::Ricochet => asset!("sounds/ricochet.ogg"),
        Sound::Spit => asset!("sounds/spit.ogg"),
        Sound::Splat => asset!("sounds/splat.ogg"),
        Sound::Pickup => asset!("sounds/pickup.ogg"),
        Sound::Heal => asset!("sounds/heal.ogg"),
        Sound::Upgrade => asset!("sounds/upgrade.ogg"),
        Sound::Barricade => asset!("sounds/barricade.ogg"),
        Sound::BarricadeBreak => asset!("sounds/barricade_break.ogg"),
        Sound::Blast => asset!("sounds/blast.ogg"),
        Sound::Heartbeat => asset!("sounds/heartbeat.ogg"),
        Sound::Warning => asset!("sounds/warning.ogg"),
        Sound::Crash => asset!("sounds/crash.ogg"),
        Sound::Glare => asset!("sounds/glare.ogg"),
        Sound::Whistle => asset!("sounds/whistle.ogg"),
        Sound::Sight => asset!("sounds/sight.ogg"),
        Sound::Snipe => asset!("sounds/snipe.ogg"),
        Sound::Stomp => asset!("sounds/stomp.ogg"),
        Sound::Saucer => asset!("sounds/saucer.ogg"),
        Sound::Kick => asset!("sounds/kick.ogg"),
        Sound::Lantern => asset!("sounds/lantern.ogg"),
        Sound::Evolve => asset!("sounds/evolve.ogg"),
    })
}
