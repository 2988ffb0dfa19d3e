//! Bakes an SVG to one picture, or to an atlas of its sprites.

mod ink;
#[cfg(test)]
mod tests;

use super::atlas::{self, LARGEST_SIDE, Sprite};
use super::image::Image;
use super::oven::Outputs;
use anyhow::{Context, Result, bail, ensure};
use glam::{UVec2, Vec2};
use ink::Wobble;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Tree};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use xxhash_rust::xxh3::xxh3_64;

const DRAWN: [&str; 10] =
    ["g", "use", "svg", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];

pub fn bake(text: &str, file: &str) -> Result<Outputs> {
    let name = file.trim_end_matches(".svg");
    let document = Document::parse(text)?;
    let root = document.root_element();
    check(root)?;
    let style = Style::of(root, root).with_context(|| line(root))?;
    if root.attribute("data-atlas") == Some("true") {
        return atlas::pack(name, &sprites(text, root)?, style.colours);
    }
    ensure!(style.frames == 1, "{}: `data-boil` needs `data-atlas=\"true\"`", line(root));
    let tree = parse(text)?;
    let size = Vec2::new(tree.size().width(), tree.size().height()) * style.scale;
    let mut drawing = blank(size.ceil())?;
    resvg::render(&tree, Transform::from_scale(style.scale, style.scale), &mut drawing.as_mut());
    let picture = ink::displace(&drawing, UVec2::ZERO, size.ceil().as_uvec2(), style.wobble, 0);
    Ok(vec![(format!("{name}.png"), picture.to_png_of(style.colours)?)])
}

/// Refuses what the renderer would silently leave out.
fn check(root: Node) -> Result<()> {
    let mut ids = BTreeMap::new();
    for node in root.descendants() {
        let tag = node.tag_name().name();
        ensure!(!["text", "image"].contains(&tag), "{}: <{tag}> cannot be baked", line(node));
        if let Some(id) = node.attribute("id")
            && let Some(first) = ids.insert(id, node)
        {
            bail!("{}: the id `{id}` is already used on {}", line(node), line(first));
        }
    }
    Ok(())
}

fn line(node: Node) -> String {
    format!("line {}", node.document().text_pos_at(node.range().start).row)
}

fn parse(text: &str) -> Result<Tree> {
    Ok(Tree::from_str(text, &usvg::Options::default(), &usvg::Resolvers::default())?)
}

fn blank(size: Vec2) -> Result<Pixmap> {
    let fits = size.max_element() <= 2.0 * LARGEST_SIDE as f32;
    let pixmap = fits.then(|| Pixmap::new(size.x as u32, size.y as u32)).flatten();
    pixmap.with_context(|| format!("a picture cannot be {} by {} pixels", size.x, size.y))
}

/// The `data-` attributes that apply to a sprite, or to the whole picture.
struct Style {
    scale: f32,
    frames: i32,
    wobble: Wobble,
    colours: Option<usize>,
}

impl Style {
    fn of(node: Node, root: Node) -> Result<Self> {
        let read = |from: Node, name: &str, usual: f32, range: RangeInclusive<f32>| {
            let Some(text) = from.attribute(name).or(root.attribute(name)) else {
                return Ok(usual);
            };
            let number = text.trim().parse().ok().filter(|number| range.contains(number));
            let (least, most) = range.into_inner();
            number.with_context(|| format!("`{name}` must be a number from {least} to {most}"))
        };
        let scale = read(root, "data-scale", 1.0, 0.01..=64.0)?;
        let frames = read(node, "data-boil", 1.0, 0.0..=16.0)?.max(1.0) as i32;
        let usual = if frames > 1 { 1.5 } else { 0.0 };
        let wobble = Wobble {
            amount: read(node, "data-wobble", usual, 0.0..=100.0)? * scale,
            wavelength: read(node, "data-wavelength", 14.0, 0.1..=4096.0)? * scale,
            tiles: node.has_attribute("data-frame"),
        };
        let colours = read(root, "data-colours", 0.0, 2.0..=256.0)? as usize;
        Ok(Self { scale, frames, wobble, colours: (colours > 0).then_some(colours) })
    }
}

fn sprites(text: &str, root: Node) -> Result<Vec<Sprite>> {
    ensure!(!root.has_attribute("viewBox"), "{}: an atlas takes no `viewBox`", line(root));
    let is_sprite =
        |node: &Node| node.has_attribute("id") && DRAWN.contains(&node.tag_name().name());
    let nodes: Vec<Node> = root.children().filter(is_sprite).collect();
    ensure!(!nodes.is_empty(), "an atlas needs children of the root that have an `id`");
    // The parser may move a shape's transform and filter to a nameless group above it; a
    // wrapper of our own holds all of each sprite.
    let (mut wrapped, mut copied) = (String::new(), 0);
    for (index, range) in nodes.iter().map(Node::range).enumerate() {
        let (before, sprite) = (&text[copied..range.start], &text[range.clone()]);
        wrapped += &format!("{before}<g id=\"baked-sprite-{index}\">{sprite}</g>");
        copied = range.end;
    }
    let tree = parse(&(wrapped + &text[copied..]))?;
    let sprites = nodes.iter().enumerate().map(|(index, &node)| {
        let name = node.attribute("id").unwrap_or_default();
        let drawn = tree.node_by_id(&format!("baked-sprite-{index}"));
        (drawn.context("it draws nothing").and_then(|drawn| sprite(name, node, root, drawn)))
            .with_context(|| format!("{}: `{name}`", line(node)))
    });
    sprites.collect()
}

fn sprite(name: &str, node: Node, root: Node, drawn: &usvg::Node) -> Result<Sprite> {
    let Style { scale, frames, wobble, .. } = Style::of(node, root)?;
    let extent = drawn.abs_layer_bounding_box().context("it draws nothing")?;
    let extent_corner = (Vec2::new(extent.x(), extent.y()) - origin(drawn)) * scale;
    let margin = wobble.amount.ceil() + 1.0;
    // In whole pixels from the sprite's origin.
    let (corner, size) = match node.attribute("data-frame") {
        Some(text) => frame(text, scale)?,
        None => {
            let size = Vec2::new(extent.width(), extent.height()) * scale;
            (extent_corner.floor() - margin, size.ceil() + 2.0 * margin + 1.0)
        }
    };
    let mut drawing = blank(size + 2.0 * margin)?;
    let shift = extent_corner - corner + margin;
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, shift.x, shift.y);
    resvg::render_node(drawn, transform, &mut drawing.as_mut());
    // Tiles share their noise, so that different ones join too.
    let seed = if wobble.tiles { 0 } else { i32::from(xxh3_64(name.as_bytes()) as u16) * 16 };
    let inset = UVec2::splat(margin as u32);
    let frames = (0..frames)
        .map(|frame| ink::displace(&drawing, inset, size.as_uvec2(), wobble, seed + frame))
        .collect();
    let origin = Vec2::ZERO - corner;
    let sprite = Sprite { name: name.to_owned(), origin, frames, is_tile: wobble.tiles };
    if sprite.is_tile { Ok(sprite) } else { crop(sprite) }
}

/// Where on the page the wrapped sprite has its own (0, 0).
fn origin(wrapper: &usvg::Node) -> Vec2 {
    let usvg::Node::Group(wrapper) = wrapper else { return Vec2::ZERO };
    match wrapper.children().first() {
        Some(usvg::Node::Group(own)) => Vec2::new(own.transform().tx, own.transform().ty),
        _ => Vec2::ZERO,
    }
}

fn frame(text: &str, scale: f32) -> Result<(Vec2, Vec2)> {
    let numbers: Result<Vec<f32>, _> = text.split_whitespace().map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[x, y, w, h]) if w.min(h) * scale >= 1.0 && (x + y + w + h).is_finite() => {
            Ok(((Vec2::new(x, y) * scale).round(), (Vec2::new(w, h) * scale).round()))
        }
        _ => bail!("`data-frame` must be \"x y width height\""),
    }
}

/// Trims the clear border that all the frames share.
fn crop(sprite: Sprite) -> Result<Sprite> {
    let (mut low, mut high) = (UVec2::MAX, UVec2::ZERO);
    for frame in &sprite.frames {
        let places =
            (0..frame.height).flat_map(|y| (0..frame.width).map(move |x| UVec2::new(x, y)));
        for place in places.filter(|place| frame.get(place.x, place.y)[3] > 0) {
            (low, high) = (low.min(place), high.max(place + 1));
        }
    }
    ensure!(high != UVec2::ZERO, "it draws nothing");
    let size = high - low;
    let trim =
        |frame: &Image| Image::from_fn(size.x, size.y, |x, y| frame.get(low.x + x, low.y + y));
    let frames = sprite.frames.iter().map(trim).collect();
    Ok(Sprite { origin: sprite.origin - low.as_vec2(), frames, ..sprite })
}
