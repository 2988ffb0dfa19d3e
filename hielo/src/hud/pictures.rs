//! The icons, and the pictures of the finds.

use egui::{Color32, Rect, TextureOptions, load::SizeHint, pos2, vec2};
use include_dir::{Dir, include_dir};

use super::skin::Canvas;
use crate::data::{Find, IceKind, Tool, Upgrade};

/// Each model, and beside it the picture that the baker took of it.
pub(crate) static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/models");
const ICONS: &[u8] = include_bytes!("../../assets/pictures/icons.png");
const COLUMNS: u8 = 7;
const ROWS: u8 = 5;

/// The cells of `icons.svg`, in reading order.
#[derive(Debug, Clone, Copy)]
pub(super) enum Icon {
    HotTank,
    VacuumTank,
    Jet,
    Width,
    Hose,
    Nozzle,
    Swirl,
    Lift,
    Drop,
    Depth,
    Fish,
    Bone,
    Gem,
    Thermometer,
    Jump,
    Plus,
    Minus,
    Hand,
    Pause,
    Cross,
    Snowflake,
    Sprinkler,
    Bomb,
    Drain,
    Sonar,
    Torpedo,
    Suitcase,
    Eye,
    Powder,
    Pockets,
    Pillars,
    Heater,
    Lantern,
    Crystal,
    Next,
}

impl From<Tool> for Icon {
    fn from(tool: Tool) -> Self {
        match tool {
            Tool::Sprinkler => Self::Sprinkler,
            Tool::Bomb => Self::Bomb,
            Tool::Drain => Self::Drain,
            Tool::Sonar => Self::Sonar,
            Tool::Torpedo => Self::Torpedo,
        }
    }
}

impl From<IceKind> for Icon {
    fn from(kind: IceKind) -> Self {
        match kind {
            IceKind::Powder => Self::Powder,
            IceKind::Pockets => Self::Pockets,
            IceKind::Black => Self::Pillars,
            IceKind::Rime => Self::Heater,
            IceKind::Dark => Self::Lantern,
            IceKind::Crystal => Self::Crystal,
        }
    }
}

impl From<Upgrade> for Icon {
    fn from(upgrade: Upgrade) -> Self {
        match upgrade {
            Upgrade::HotTank => Self::HotTank,
            Upgrade::VacuumTank => Self::VacuumTank,
            Upgrade::Power => Self::Jet,
            Upgrade::Compensation => Self::Width,
            Upgrade::Hose => Self::Hose,
            Upgrade::Nozzle => Self::Nozzle,
            Upgrade::Suction => Self::Swirl,
            Upgrade::Lift => Self::Lift,
        }
    }
}

impl Canvas<'_> {
    pub fn icon(&self, icon: Icon, centre: egui::Pos2, size: f32, colour: Color32) {
        let cell = vec2(1.0 / f32::from(COLUMNS), 1.0 / f32::from(ROWS));
        let place = vec2(f32::from(icon as u8 % COLUMNS), f32::from(icon as u8 / COLUMNS));
        let part = Rect::from_min_size((place * cell).to_pos2(), cell);
        self.image(
            "icons.png",
            ICONS,
            Rect::from_center_size(centre, vec2(size, size)),
            part,
            colour,
        );
    }

    /// A dark `tint` leaves a silhouette.
    pub fn picture(&self, find: Find, centre: egui::Pos2, size: f32, tint: Color32) {
        let name = format!("{}.png", find.name());
        if let Some(file) = MODELS.get_file(&name) {
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            self.image(
                &name,
                file.contents(),
                Rect::from_center_size(centre, vec2(size, size)),
                whole,
                tint,
            );
        }
    }

    fn image(&self, name: &str, png: &'static [u8], rect: Rect, part: Rect, tint: Color32) {
        let (ctx, uri) = (self.ui.ctx(), format!("bytes://hielo/{name}"));
        ctx.include_bytes(uri.clone(), png);
        let texture = ctx.try_load_texture(&uri, TextureOptions::LINEAR, SizeHint::default());
        if let Some(id) = texture.ok().and_then(|poll| poll.texture_id()) {
            self.ui.painter().image(id, rect, part, tint);
        }
    }
}
