//! The game's shaders. All are forward shaders that light themselves.

use std::sync::LazyLock;

use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::texture::TextureResource,
};

use super::noise;

/// The camera's exposure, which `common.glsl` undoes.
pub const EXPOSURE: f32 = 2.5;

const COMMON: &str = include_str!("shaders/common.glsl");
const WORLD: &str = include_str!("shaders/world.vert");
const PROP: &str = include_str!("shaders/prop.vert");

const BLENDED: &str = "Some(BlendParameters(
    func: BlendFunc(
        sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
    equation: BlendEquation(rgb: Add, alpha: Add)))";

/// In the order in which they draw: what hides most goes first, and what blends goes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    Prop,
    Ball,
    Ice,
    Deck,
    Tiles,
    Sky,
    Ghost,
    Effect,
}

impl Shader {
    pub fn material(self) -> MaterialResource {
        use Shader::{Ball, Deck, Effect, Ghost, Ice, Prop, Sky, Tiles};
        // The engine never frees a shader's cache, so each is made once in the process.
        static SHADERS: LazyLock<[ShaderResource; 8]> = LazyLock::new(|| {
            [Prop, Ball, Ice, Deck, Tiles, Sky, Ghost, Effect].map(Shader::compile)
        });
        static NOISE: LazyLock<TextureResource> = LazyLock::new(noise::smooth);
        static CUPS: LazyLock<TextureResource> = LazyLock::new(noise::cups);
        let mut material = Material::from_shader(SHADERS[self as usize].clone());
        material.bind("noise", NOISE.clone());
        material.bind("cups", CUPS.clone());
        MaterialResource::new_embedded(material)
    }

    /// Its vertex and fragment code, and its `vec4` properties besides `lamp`, which
    /// holds the light's colour and the time.
    fn parts(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Prop => (PROP, include_str!("shaders/prop.frag"), &["tint", "trick"]),
            Self::Ghost => (PROP, include_str!("shaders/ghost.frag"), &["tint", "trick"]),
            Self::Ice => (
                WORLD,
                include_str!("shaders/ice.frag"),
                &["ice", "depths", "nextIce", "nextDepths", "span", "spot", "heat"],
            ),
            Self::Tiles => (WORLD, include_str!("shaders/tiles.frag"), &["tile", "accent", "band"]),
            Self::Ball => (WORLD, include_str!("shaders/ball.frag"), &[]),
            Self::Deck => (WORLD, include_str!("shaders/deck.frag"), &[]),
            Self::Sky => (WORLD, include_str!("shaders/sky.frag"), &[]),
            Self::Effect => (WORLD, include_str!("shaders/effect.frag"), &[]),
        }
    }

    fn compile(self) -> ShaderResource {
        let (vertex, fragment, vectors) = self.parts();
        let vectors: String =
            vectors.iter().map(|name| format!(r#"(name: "{name}", kind: Vector4()),"#)).collect();
        let (is_solid, blend) = if self < Self::Ghost { (true, "None") } else { (false, BLENDED) };
        let cull = if self == Self::Effect { "None" } else { "Some(Back)" };
        let source = format!(
            r##"(
            name: "Hielo{self:?}",
            resources: [
                (name: "noise", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 0),
                (name: "cups", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 1),
                (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
                (name: "properties", binding: 1, kind: PropertyGroup([
                    (name: "pose", kind: Matrix4()), (name: "lamp", kind: Vector4()), {vectors}
                ])),
            ],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            passes: [(
                name: "Forward",
                draw_parameters: DrawParameters(
                    cull_face: {cull}, depth_write: {is_solid}, depth_test: Some(Less), blend: {blend},
                    color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                    stencil_test: None, scissor_box: None,
                    stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0),
                ),
                vertex_shader: r#"
                    layout(location = 0) in vec3 position;
                    layout(location = 1) in vec3 normal;
                    layout(location = 2) in vec4 colour;
                    out vec3 place; out vec3 facing; out vec4 paint;
                    {vertex}"#,
                fragment_shader: r#"
                    in vec3 place; in vec3 facing; in vec4 paint;
                    out vec4 FragColor;
                    {COMMON}
                    {fragment}"#,
            )])"##
        );
        ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded)
            .expect("the built-in shaders are valid")
    }
}
