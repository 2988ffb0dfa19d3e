//! The corner map: the whole stage in shadow, cleared where anyone has been.

use egui::{
    Color32, ColorImage, Pos2, Rect, Shape, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use shared::{
    host::{Gesture, Press},
    input::Device,
};

use super::{HudFrame, arrows::NEEDLE, signals::Signals, team};
use crate::{
    data::Loot,
    hud::{
        Control,
        layout::Cut,
        ore_colour,
        pen::Pen,
        sight_colour,
        theme::{BLOOD, EMBER, GOLD, SOOT, WOUND},
    },
    math::{cell_of, centre_of},
    rules::{Pointer, Sight},
    state::{Map, Rank, SiteKind, SiteState, Tile},
};

/// The picture is redone this often, in ticks.
const PERIOD: u32 = 8;

#[derive(Default)]
pub struct CornerMap {
    pub is_large: bool,
    picture: Option<(TextureHandle, u32)>,
}

impl CornerMap {
    /// Returns the place under the mouse.
    pub fn draw(
        &mut self,
        pen: &mut Pen,
        corner: Rect,
        now: &HudFrame,
        signals: &Signals,
    ) -> Option<glam::Vec2> {
        let stage = &now.expedition.stage;
        let button = (Press::Action(Control::Map.into()), Gesture::Press);
        pen.screen_button(button, corner.center(), corner.width() / 2.0);
        // A mouse over it is aiming a ping.
        if now.frame.prompts.device == Device::Touch {
            super::explain(pen, corner, "action-map", "help-map");
        }
        let frame = match self.is_large {
            true => pen
                .screen
                .shrink2(vec2(12.0, pen.pick(72.0, 72.0, 12.0)))
                .within(Vec2::splat(520.0))
                .square(),
            false => corner,
        };
        if self.is_large {
            // On a phone its rim lies under the other buttons.
            pen.screen_button(
                button,
                frame.center(),
                frame.width() * if pen.is_phone() { 0.33 } else { 0.5 },
            );
        }
        let period = stage.tick / PERIOD;
        let (texture, made) = self.picture.get_or_insert_with(|| {
            (
                pen.ctx().load_texture("sangre-map", sketch(&stage.map), TextureOptions::NEAREST),
                period,
            )
        });
        if std::mem::replace(made, period) != period {
            texture.set(sketch(&stage.map), TextureOptions::NEAREST);
        }
        let (rect, whole) = (frame.shrink(7.0), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        pen.faded(if self.is_large { 0.62 } else { 1.0 }, |pen| {
            pen.iron(frame);
            pen.shape(Shape::image(texture.id(), rect, whole, Color32::WHITE));
        });
        mark(pen, rect, now);
        let metre = rect.width() / stage.map.side as f32;
        for (seat, at) in signals.places(now.expedition) {
            let (at, ripple) = (rect.min + vec2(at.x, at.y) * metre, pen.time.fract());
            let colour = team::colour(seat);
            pen.shape(Shape::circle_stroke(at, 5.0, (4.0, SOOT)));
            pen.shape(Shape::circle_stroke(at, 5.0, (2.0, colour)));
            let fading = colour.gamma_multiply(1.0 - ripple);
            pen.shape(Shape::circle_stroke(at, 5.0 + 9.0 * ripple, (2.0, fading)));
        }
        let pointer = pen.pointer().map(|at| pen.units(at)).filter(|&at| rect.contains(at))?;
        Some(glam::Vec2::new(pointer.x - rect.left(), pointer.y - rect.top()) / metre)
    }
}

fn sketch(map: &Map) -> ColorImage {
    let mut pixels: Vec<_> = map
        .tiles
        .iter()
        .zip(&map.explored)
        .map(|(&tile, &explored)| colour_of(tile, explored))
        .collect();
    for index in map.rails.iter().filter_map(|&rail| map.index(rail)).filter(|&at| map.explored[at])
    {
        pixels[index] = Color32::from_rgb(110, 58, 24);
    }
    ColorImage::new([map.side as usize; 2], pixels)
}

fn colour_of(tile: Tile, explored: bool) -> Color32 {
    match (tile, explored) {
        (Tile::Border, _) => SOOT,
        (Tile::Floor | Tile::Mud | Tile::Prop, false) => Color32::from_rgb(52, 46, 48),
        (_, false) => Color32::from_rgb(24, 20, 23),
        (Tile::Floor | Tile::Prop, true) => Color32::from_rgb(186, 164, 122),
        (Tile::Mud, true) => Color32::from_rgb(150, 130, 92),
        (Tile::Soft, true) => Color32::from_rgb(72, 52, 38),
        (Tile::Hard | Tile::Column, true) => Color32::from_rgb(52, 54, 64),
        (_, true) => ore_colour(tile),
    }
}

/// Only what has been seen is marked, but for the bell, the players and what a sigil finds.
fn mark(pen: &Pen, rect: Rect, now: &HudFrame) {
    let (expedition, stage) = (now.expedition, &now.expedition.stage);
    let place = |at: glam::Vec2| rect.lerp_inside(vec2(at.x, at.y) / stage.map.side as f32);
    let (seen, size) = (|at| stage.map.is_explored(cell_of(at)), 2.6 + rect.width() / 110.0);
    for (cell, tile) in expedition.dowsed(now.seat) {
        let side = rect.width() / stage.map.side as f32 * 1.3 + 1.0;
        pen.fill(
            Rect::from_center_size(place(centre_of(cell)), Vec2::splat(side)),
            ore_colour(tile),
        );
    }
    for pickup in stage.pickups.iter().filter(|it| seen(it.at)) {
        if matches!(
            pickup.loot,
            Loot::Chest
                | Loot::Equipment
                | Loot::Key
                | Loot::Egg
                | Loot::Flask
                | Loot::Rose
                | Loot::Feather
                | Loot::Mushroom
                | Loot::Mercury
                | Loot::SilverBell
        ) {
            pen.diamond(place(pickup.at), size * 0.8, sight_colour(Sight::Loot));
        }
    }
    for site in stage.sites.iter().filter(|it| match it.kind {
        SiteKind::Chalice | SiteKind::SupplyCircle | SiteKind::Ossuary => true,
        _ => it.state == SiteState::Waiting && seen(it.at),
    }) {
        pen.diamond(place(site.at), size * 1.2, sight_colour(Sight::Site(site.kind)));
    }
    for enemy in stage
        .enemies
        .iter()
        .filter(|it| it.rank >= Rank::Altar && it.rank != Rank::Elite && seen(it.at))
    {
        pen.diamond(
            place(enemy.at),
            size * 1.3,
            if enemy.rank >= Rank::Custodian { BLOOD } else { EMBER },
        );
    }
    if let Some(bell) = &stage.bell {
        pen.diamond(place(bell.at), size * (1.7 + 0.3 * (pen.time * 6.0).sin()), GOLD);
    }
    for (at, _) in expedition.pointers(now.seat).into_iter().filter(|it| it.1 == Pointer::Compass) {
        pen.diamond(place(at), size * (1.9 + 0.4 * (pen.time * 6.0).sin()), NEEDLE);
    }
    let present = expedition
        .players
        .iter()
        .map(|player| (player.seat, player))
        .filter(|(_, player)| !player.absent);
    let mates = present.filter(|&(seat, _)| seat != now.seat);
    let mates = mates.map(|(seat, it)| (it, if it.is_up() { team::colour(seat) } else { WOUND }));
    let own = if now.game.sofa().is_some() { team::colour(now.seat) } else { Color32::WHITE };
    for (player, colour) in mates.chain([(now.me, own)]) {
        let (at, way) =
            (place(player.body.at), vec2(player.body.facing.x, player.body.facing.y) * size);
        let side = way.rot90() * 0.95;
        pen.polygon([at + way * 1.8, at - way * 1.2 - side, at - way * 1.2 + side], colour);
    }
}
