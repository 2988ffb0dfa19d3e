//! The game's four shaders. They do their own light, fog and shadows, the same on every quality.

use std::sync::LazyLock;

use fyrox::{
    asset::untyped::ResourceKind,
    core::{algebra::Vector2, uuid::Uuid},
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::texture::TextureResource,
};

use crate::{animation::DISC_HEIGHT, data::Data};

/// Fyrox clamps light at 1 before it tone-maps; this leaves room for white.
pub const EXPOSURE: f32 = 3.0;

const LIGHT: &str = include_str!("shaders/light.glsl");
const PARTS: &str = include_str!("shaders/parts.glsl");

// Each is made once: Fyrox never frees a compiled shader.
pub static SOLID: LazyLock<ShaderResource> = LazyLock::new(|| {
    let vertex = [PARTS, include_str!("shaders/solid.vert")].concat();
    shader(Blend::Opaque, &vertex, include_str!("shaders/solid.frag"))
});
pub static SHADOW: LazyLock<ShaderResource> = LazyLock::new(|| {
    let vertex = [PARTS, include_str!("shaders/shadow.vert")].concat();
    shader(Blend::DarkenOnce, &vertex, include_str!("shaders/shadow.frag"))
});
pub static FLOOR: LazyLock<ShaderResource> = LazyLock::new(|| {
    shader(Blend::Opaque, include_str!("shaders/floor.vert"), include_str!("shaders/floor.frag"))
});
pub static GLOW: LazyLock<ShaderResource> = LazyLock::new(|| {
    shader(Blend::Add, include_str!("shaders/glow.vert"), include_str!("shaders/glow.frag"))
});

pub fn material(shader: &ShaderResource, data: &Data, parts: &TextureResource) -> MaterialResource {
    let mut material = Material::from_shader(shader.clone());
    material.bind("parts", parts.clone());
    material.set_property("badge", Vector2::from(data.girl.at.to_array()));
    material.set_property("radius", data.arena.radius);
    MaterialResource::new_embedded(material)
}

enum Blend {
    Opaque,
    /// Multiplies, and marks the stencil so that overlapping shadows are no darker.
    DarkenOnce,
    Add,
}

impl Blend {
    fn parameters(&self) -> String {
        let mixing = |source, target| {
            format!(
                "Some((func: (sfactor: {source}, dfactor: {target}, alpha_sfactor: Zero, \
                 alpha_dfactor: One), equation: (rgb: Add, alpha: Add)))"
            )
        };
        let unmarked = "Some((func: Equal, ref_value: 0, mask: 0xFF))";
        let (cull, depth_write, blend, stencil, on_pass) = match self {
            Self::Opaque => ("Some(Back)", true, "None".to_owned(), "None", "Keep"),
            Self::DarkenOnce => ("Some(Back)", false, mixing("Zero", "SrcColor"), unmarked, "Incr"),
            Self::Add => ("None", false, mixing("One", "One"), "None", "Keep"),
        };
        format!(
            "(cull_face: {cull}, depth_write: {depth_write}, depth_test: Some(Less), \
             color_write: (red: true, green: true, blue: true, alpha: true), blend: {blend}, \
             stencil_test: {stencil}, scissor_box: None, \
             stencil_op: (fail: Keep, zfail: Keep, zpass: {on_pass}, write_mask: 0xFFFF_FFFF))"
        )
    }
}

fn shader(blend: Blend, vertex: &str, fragment: &str) -> ShaderResource {
    let parameters = blend.parameters();
    let prelude = format!(
        "const float EXPOSURE = {EXPOSURE:?};\nconst float DISC_HEIGHT = {DISC_HEIGHT:?};\n{LIGHT}"
    );
    let source = format!(
        r##"(
            name: "Guardianes",
            resources: [
                (name: "parts", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
                (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
                (name: "properties", binding: 1, kind: PropertyGroup([
                    (name: "flash", kind: Vector4()),
                    (name: "badge", kind: Vector2()),
                    (name: "radius", kind: Float()),
                ])),
            ],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            passes: [(
                name: "Forward",
                draw_parameters: {parameters},
                vertex_shader: r#"{prelude}{vertex}"#,
                fragment_shader: r#"{prelude}{fragment}"#,
            )],
        )"##
    );
    ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded)
        .expect("the embedded shaders are well formed")
}
