//! The shaders, assembled from the GLSL beside this file.

use std::sync::LazyLock;

use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    material::shader::{ShaderResource, ShaderResourceExtension},
};

/// What is drawn, in the order that it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Rock,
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

const TEXTURES: [&str; 6] = ["lightColours", "lightWays", "poses", "grain", "cells", "sprites"];
const VALUES: [&str; 9] =
    ["grid", "moon", "mist", "focus", "mood", "earth", "paving", "moss", "mud"];

impl Pass {
    pub const ALL: [Self; 9] = [
        Self::Rock,
        Self::Floor,
        Self::Shadow,
        Self::Decal,
        Self::Hidden,
        Self::Figure,
        Self::Outline,
        Self::Air,
        Self::Over,
    ];

    /// The engine never frees a compiled shader, so each is made once for the process.
    pub(super) fn shader(self) -> &'static ShaderResource {
        static SHADERS: LazyLock<[ShaderResource; Pass::ALL.len()]> = LazyLock::new(|| {
            Pass::ALL.map(|pass| {
                ShaderResource::from_str(Uuid::new_v4(), &pass.source(), ResourceKind::Embedded)
                    .expect("the shader's definition is built in")
            })
        });
        &SHADERS[self as usize]
    }

    fn stages(self) -> (&'static str, &'static str) {
        let plain = include_str!("plain.frag");
        match self {
            Self::Rock => (include_str!("terrain.vert"), include_str!("rock.frag")),
            Self::Floor => (include_str!("terrain.vert"), include_str!("floor.frag")),
            Self::Shadow => (include_str!("shadow.vert"), plain),
            Self::Hidden => (include_str!("hidden.vert"), plain),
            Self::Outline => (include_str!("outline.vert"), plain),
            Self::Figure => (include_str!("figure.vert"), plain),
            Self::Decal | Self::Air | Self::Over => {
                (include_str!("sprite.vert"), include_str!("sprite.frag"))
            }
        }
    }

    fn parameters(self) -> String {
        let solid = matches!(self, Self::Rock | Self::Floor | Self::Figure | Self::Outline);
        let cull = match self {
            Self::Outline => "Some(Front)",
            Self::Decal | Self::Air | Self::Over | Self::Shadow => "None",
            _ => "Some(Back)",
        };
        let depth = match self {
            Self::Hidden => "Some(Greater)",
            Self::Over => "None",
            _ => "Some(Less)",
        };
        let premultiplied = "Some(BlendParameters(func: BlendFunc(sfactor: One, \
            dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One), \
            equation: BlendEquation(rgb: Add, alpha: Add)))";
        let blend = if solid { "None" } else { premultiplied };
        // The stencil lets a pixel be darkened once, however many shadows cross it.
        let (stencil, passed) = match self {
            Self::Shadow => ("Some((func: NotEqual, ref_value: 1, mask: 255))", "Replace"),
            _ => ("None", "Keep"),
        };
        format!(
            "(cull_face: {cull}, color_write: (red: true, green: true, blue: true, alpha: true), \
            depth_write: {solid}, stencil_test: {stencil}, depth_test: {depth}, blend: {blend}, \
            stencil_op: (fail: Keep, zfail: Keep, zpass: {passed}, write_mask: 0xFFFF_FFFF), \
            scissor_box: None)"
        )
    }

    fn source(self) -> String {
        let textures = TEXTURES.iter().zip(0..).map(|(name, binding)| {
            let kind = "Texture(kind: Sampler2D, fallback: Black)";
            format!(r#"(name: "{name}", kind: {kind}, binding: {binding})"#)
        });
        let values = VALUES
            .map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0)))"#));
        let (common, inputs) = (include_str!("common.glsl"), include_str!("vertex.glsl"));
        let (vertex, fragment) = self.stages();
        format!(
            r##"(name: "Sangre{self:?}",
            resources: [
                (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
                (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
                (name: "properties", kind: PropertyGroup([{values}]), binding: 2),
                {textures}
            ],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            passes: [(
                name: "Forward",
                draw_parameters: {parameters},
                vertex_shader: r#"{common}{inputs}{vertex}"#,
                fragment_shader: r#"{common}{fragment}"#,
            )])"##,
            values = values.join(","),
            textures = textures.collect::<Vec<_>>().join(","),
            parameters = self.parameters(),
        )
    }
}
