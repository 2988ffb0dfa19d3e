//! The shaders, assembled from the GLSL beside this file.

use std::sync::OnceLock;

use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    material::shader::{ShaderResource, ShaderResourceExtension},
};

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

/// A shader is given those that it names.
const TEXTURES: [&str; 11] = [
    "lightColours",
    "lightWays",
    "poses",
    "spriteMap",
    "cellMap",
    "tileMap",
    "soilMap",
    "cragMap",
    "gritMap",
    "wearMap",
    "rockMap",
];
const VALUES: [&str; 10] =
    ["grid", "moon", "mist", "focus", "mood", "earth", "moss", "mud", "gloss", "extent"];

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

    /// The engine never frees a compiled shader, so each is made once for the process.
    /// A `fine` one is the highest quality's.
    pub(super) fn shader(self, fine: bool) -> &'static ShaderResource {
        static SHADERS: [[OnceLock<ShaderResource>; 2]; Pass::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Pass::ALL.len()];
        let fine =
            fine && matches!(self, Self::Rock | Self::Flagstones | Self::Floor | Self::Figure);
        SHADERS[self as usize][usize::from(fine)].get_or_init(|| {
            ShaderResource::from_str(Uuid::new_v4(), &self.source(fine), ResourceKind::Embedded)
                .expect("the shader's definition is built in")
        })
    }

    fn stages(self) -> (&'static str, &'static str) {
        let plain = include_str!("plain.frag");
        match self {
            Self::Rock => (include_str!("terrain.vert"), include_str!("rock.frag")),
            Self::Flagstones => (
                include_str!("terrain.vert"),
                concat!(include_str!("ground.glsl"), include_str!("flagstones.frag")),
            ),
            Self::Floor => (
                include_str!("floor.vert"),
                concat!(include_str!("ground.glsl"), include_str!("floor.frag")),
            ),
            Self::Shadow => (include_str!("shadow.vert"), plain),
            Self::Hidden => (include_str!("hidden.vert"), plain),
            Self::Outline => (include_str!("outline.vert"), plain),
            Self::Figure => (include_str!("figure.vert"), include_str!("figure.frag")),
            Self::Decal | Self::Air | Self::Over => {
                (include_str!("sprite.vert"), include_str!("sprite.frag"))
            }
        }
    }

    fn parameters(self) -> String {
        let solid = matches!(
            self,
            Self::Rock | Self::Flagstones | Self::Floor | Self::Figure | Self::Outline
        );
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

    fn source(self, fine: bool) -> String {
        let (common, inputs) = (include_str!("common.glsl"), include_str!("vertex.glsl"));
        let (vertex, fragment) = self.stages();
        let is_named =
            |name: &&&str| [common, inputs, vertex, fragment].iter().any(|it| it.contains(**name));
        let textures = TEXTURES.iter().filter(is_named).zip(0..).map(|(name, binding)| {
            let kind = "Texture(kind: Sampler2D, fallback: Black)";
            format!(r#"(name: "{name}", kind: {kind}, binding: {binding})"#)
        });
        let values = VALUES
            .map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0)))"#));
        let common = format!("\n#define FINE {}\n{common}", u8::from(fine));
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
