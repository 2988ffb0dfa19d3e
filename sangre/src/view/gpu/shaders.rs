//! The passes of a frame, and the baked shader of each.

use std::sync::OnceLock;

use fyrox::material::shader::{Shader, ShaderResource};

macro_rules! baked {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/", $name, ".ron"))
    };
}

/// What is drawn, in the order that it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Rock,
    Flagstones,
    Floor,
    Shadow,
    /// Sprites that lie on the floor.
    Decal,
    /// Figures where a wall hides them.
    Hidden,
    Figure,
    Outline,
    Air,
    /// Sprites that nothing hides.
    Over,
}

impl Pass {
    pub const ALL: [Self; 10] = [
        Self::Rock,
        Self::Flagstones,
        Self::Floor,
        Self::Shadow,
        Self::Decal,
        Self::Hidden,
        Self::Figure,
        Self::Outline,
        Self::Air,
        Self::Over,
    ];

    /// Each is made once, so that it is compiled once. A `fine` one is the highest quality's.
    pub(super) fn shader(self, fine: bool) -> &'static ShaderResource {
        static SHADERS: [[OnceLock<ShaderResource>; 2]; Pass::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Pass::ALL.len()];
        let finer = self.finer().filter(|_| fine);
        SHADERS[self as usize][usize::from(finer.is_some())].get_or_init(|| {
            let shader = Shader::from_string(finer.unwrap_or(self.usual()));
            let mut shader = shader.expect("the baker wrote it");
            // Two passes may share their code, and the engine's log names a shader.
            shader.definition.name = format!("Sangre{self:?}");
            ShaderResource::new_embedded(shader)
        })
    }

    fn usual(self) -> &'static str {
        match self {
            Self::Rock => baked!("rock"),
            Self::Flagstones => baked!("flagstones"),
            Self::Floor => baked!("floor"),
            Self::Shadow => baked!("shadow"),
            Self::Hidden => baked!("hidden"),
            Self::Figure => baked!("figure"),
            Self::Outline => baked!("outline"),
            Self::Over => baked!("over"),
            Self::Decal | Self::Air => baked!("sprite"),
        }
    }

    fn finer(self) -> Option<&'static str> {
        match self {
            Self::Rock => Some(baked!("rock_fine")),
            Self::Flagstones => Some(baked!("flagstones_fine")),
            Self::Floor => Some(baked!("floor_fine")),
            Self::Figure => Some(baked!("figure_fine")),
            Self::Shadow | Self::Decal | Self::Hidden | Self::Outline | Self::Air | Self::Over => {
                None
            }
        }
    }
}
