//! Bakes GLSL with a few directives to a shader that Fyrox reads whole. `docs/maintainers/baker.md` lists them.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::{oven::Outputs, stamps::is_plain_name};

/// Blocks that the engine fills. A shader is given those that it names.
const BUILT_IN: [&str; 2] = ["fyrox_instanceData", "fyrox_cameraData"];
const DEEPEST_INCLUDE: usize = 8;

pub fn bake(art: &Path, name: &str) -> Result<Outputs> {
    let mut shader = Shader::default();
    shader.read(&|file| Ok(fs::read_to_string(art.join(file))?), name, 0)?;
    let stem = name.trim_end_matches(".shader");
    Ok(vec![(format!("{stem}.ron"), shader.to_ron(stem)?.into_bytes())])
}

#[derive(Default, Clone, Copy)]
enum Stage {
    #[default]
    Both,
    Vertex,
    Fragment,
}

/// The draw state is kept in Fyrox's own words.
struct Shader {
    stage: Stage,
    vertex: String,
    fragment: String,
    /// Each name, with its kind.
    textures: Vec<(String, &'static str)>,
    properties: Vec<(String, String)>,
    blend: Option<[&'static str; 2]>,
    cull: &'static str,
    depth: &'static str,
    draws_once: bool,
}

impl Default for Shader {
    fn default() -> Self {
        let (stage, vertex, fragment, textures, properties, blend, draws_once) = Default::default();
        let (cull, depth) = ("Some(Back)", "Some(Less)");
        Self { stage, vertex, fragment, textures, properties, blend, cull, depth, draws_once }
    }
}

type Files<'a> = dyn Fn(&str) -> Result<String> + 'a;

impl Shader {
    fn read(&mut self, files: &Files, name: &str, depth: usize) -> Result<()> {
        ensure!(is_plain_name(name), "`{name}` is not a file of this folder");
        ensure!(depth <= DEEPEST_INCLUDE, "{name} includes itself");
        let text = files(name).with_context(|| format!("cannot read {name}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split("//").next().unwrap_or_default().trim_end();
            let Some(directive) = line.strip_prefix('@') else {
                self.add_code(line);
                continue;
            };
            let done = match directive.split_whitespace().collect::<Vec<_>>()[..] {
                ["include", file] => self.read(files, file, depth + 1),
                ref words => self.apply(words),
            };
            done.with_context(|| format!("{name}:{number}"))?;
        }
        Ok(())
    }

    fn add_code(&mut self, line: &str) {
        let stages = match self.stage {
            _ if line.is_empty() => vec![],
            Stage::Both => vec![&mut self.vertex, &mut self.fragment],
            Stage::Vertex => vec![&mut self.vertex],
            Stage::Fragment => vec![&mut self.fragment],
        };
        stages.into_iter().for_each(|code| code.extend([line, "\n"]));
    }

    fn apply(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            ["vertex"] => self.stage = Stage::Vertex,
            ["fragment"] => self.stage = Stage::Fragment,
            ["blend", "alpha"] => self.blend = Some(["SrcAlpha", "OneMinusSrcAlpha"]),
            ["blend", "premultiplied"] => self.blend = Some(["One", "OneMinusSrcAlpha"]),
            ["blend", "add"] => self.blend = Some(["One", "One"]),
            ["blend", "multiply"] => self.blend = Some(["Zero", "SrcColor"]),
            ["cull", "front"] => self.cull = "Some(Front)",
            ["cull", "none"] => self.cull = "None",
            ["depth", "greater"] => self.depth = "Some(Greater)",
            ["depth", "none"] => self.depth = "None",
            ["once"] => self.draws_once = true,
            ["texture", kind, ref names @ ..] => {
                let kind = match kind {
                    "white" => "kind: Sampler2D, fallback: White",
                    "black" => "kind: Sampler2D, fallback: Black",
                    "volume" => "kind: Sampler3D, fallback: Volume",
                    _ => bail!("a texture is white, black or volume, not `{kind}`"),
                };
                self.textures.extend(names.iter().map(|&name| (name.to_owned(), kind)));
            }
            ["property", kind, ref names @ ..] => {
                let kind = property_kind(kind)?;
                self.properties.extend(names.iter().map(|&name| (name.to_owned(), kind.clone())));
            }
            _ => bail!("unknown directive `@{}`", words.join(" ")),
        }
        Ok(())
    }

    fn resources(&self) -> Vec<String> {
        let is_named = |name: &str| self.vertex.contains(name) || self.fragment.contains(name);
        let properties =
            self.properties.iter().map(|(name, kind)| format!("(name: {name:?}, kind: {kind})"));
        let properties = properties.collect::<Vec<_>>().join(", ");
        let built_in = BUILT_IN.into_iter().map(|name| (name, ""));
        let blocks =
            built_in.chain([("properties", &*properties)]).filter(|block| is_named(block.0));
        let blocks = blocks.map(|(name, fields)| (name, format!("PropertyGroup([{fields}])")));
        let textures = self.textures.iter().filter(|texture| is_named(&texture.0));
        let textures = textures.map(|(name, kind)| (name.as_str(), format!("Texture({kind})")));
        let resource =
            |(binding, (name, kind))| format!("(name: {name:?}, binding: {binding}, kind: {kind})");
        blocks.enumerate().chain(textures.enumerate()).map(resource).collect()
    }

    fn draw_parameters(&self) -> String {
        let Self { cull, depth, .. } = self;
        let writes_depth = self.blend.is_none() && *depth != "None";
        let blend = self.blend.map_or("None".to_owned(), |[source, target]| {
            format!(
                "Some((func: (sfactor: {source}, dfactor: {target}, alpha_sfactor: Zero, \
                 alpha_dfactor: One), equation: (rgb: Add, alpha: Add)))"
            )
        });
        let (stencil, passed) = match self.draws_once {
            true => ("Some((func: NotEqual, ref_value: 1, mask: 255))", "Replace"),
            false => ("None", "Keep"),
        };
        format!(
            "(cull_face: {cull}, depth_test: {depth}, depth_write: {writes_depth}, blend: {blend}, \
             color_write: (red: true, green: true, blue: true, alpha: true), scissor_box: None, \
             stencil_test: {stencil}, \
             stencil_op: (fail: Keep, zfail: Keep, zpass: {passed}, write_mask: 0xFFFF_FFFF))"
        )
    }

    fn to_ron(&self, name: &str) -> Result<String> {
        let Self { vertex, fragment, .. } = self;
        ensure!(vertex.contains("main()"), "there is no `main` after `@vertex`");
        ensure!(fragment.contains("main()"), "there is no `main` after `@fragment`");
        Ok(format!(
            "(\nname: {name:?},\nresources: [\n{}\n],\npasses: [(\nname: \"Forward\",\n\
             draw_parameters: {},\nvertex_shader: r#\"\n{vertex}\"#,\n\
             fragment_shader: r#\"\n{fragment}\"#,\n)],\n)\n",
            self.resources().join(",\n"),
            self.draw_parameters(),
        ))
    }
}

fn property_kind(glsl: &str) -> Result<String> {
    let length = glsl.strip_prefix("vec4[").and_then(|it| it.strip_suffix(']')?.parse::<u8>().ok());
    Ok(match (glsl, length) {
        (_, Some(length)) => format!("Vector4Array(value: [], max_len: {length})"),
        ("int", _) => "Int()".to_owned(),
        ("float", _) => "Float()".to_owned(),
        ("vec2", _) => "Vector2()".to_owned(),
        ("vec4", _) => "Vector4()".to_owned(),
        ("mat4", _) => "Matrix4()".to_owned(),
        _ => bail!("a property is int, float, vec2, vec4, vec4[N] or mat4, not `{glsl}`"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMMON: &str = "@texture black used unused\n@property vec4 tint\nconst int BOTH = 1;";

    fn baked(source: &str) -> Result<String> {
        let files = |name: &str| Ok(if name == "common.glsl" { COMMON } else { source }.to_owned());
        let mut shader = Shader::default();
        shader.read(&files, "a.shader", 0)?;
        shader.to_ron("a")
    }

    #[test]
    fn a_shader_has_the_shared_code_in_both_stages_and_only_the_resources_that_it_names() {
        let source = "@include common.glsl\n@blend add\n@vertex\nvoid main() { fyrox_cameraData; }\n\
                      @fragment\nvoid main() { used; properties.tint; } // not unused";
        let ron = baked(source).unwrap();
        assert_eq!(ron.matches("BOTH").count(), 2);
        for part in [
            r#"(name: "fyrox_cameraData", binding: 0,"#,
            r#"(name: "properties", binding: 1, kind: PropertyGroup([(name: "tint", kind: Vector4())]))"#,
            r#"(name: "used", binding: 0,"#,
            "depth_write: false",
        ] {
            assert!(ron.contains(part), "no {part} in {ron}");
        }
        assert!(!ron.contains("unused") && !ron.contains("fyrox_instanceData"));
    }

    #[test]
    fn a_mistake_names_its_line() {
        let fault = |source| format!("{:#}", baked(source).unwrap_err());
        assert_eq!(fault("\n@blend sideways"), "a.shader:2: unknown directive `@blend sideways`");
        assert!(fault("@include a.shader").ends_with("a.shader includes itself"));
        assert_eq!(fault("@fragment\nvoid main() {}"), "there is no `main` after `@vertex`");
    }
}
