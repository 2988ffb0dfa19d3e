//! Tiled's XML forms: TMX, TSX and TX.

use std::str::FromStr;

use roxmltree::{Error, Node, ParsingOptions};
use serde::de::IgnoredAny;

use super::{
    Budget,
    budget::cost,
    document::{
        Chunk, Data, LayerKind, Point, PropertyList, RawFrame, RawLayer, RawMap, RawObject,
        RawTile, RawTileset, Source, Template, Text,
    },
};
use crate::map::message::{Message, Place, Problem};

const DEEPEST_GROUP: u32 = 32;
/// Tiled writes about twenty at most. The parser's time grows with the square of this.
const MOST_ATTRIBUTES: u32 = 64;
/// Tiled writes none. The parser's time grows with the cube of this.
const MOST_NAMESPACES: u32 = 8;

type Parsed<T> = Result<T, Message>;

pub trait FromXml: Sized {
    /// The name of its root element.
    const ROOT: &str;

    fn from_xml(root: Node) -> Parsed<Self>;
}

pub fn parse<D: FromXml>(text: &str, budget: &mut Budget) -> Parsed<D> {
    budget.spend(cost_of(text)?)?;
    // Old versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let tree = roxmltree::Document::parse_with_options(text, options).map_err(|it| match it {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => {
            Problem::CutShort
        }
        _ => Problem::Damaged { line: it.pos().row, column: it.pos().col },
    })?;
    match tree.root_element().tag_name().name() {
        name if name == D::ROOT => D::from_xml(tree.root_element()),
        name => Err(Problem::WrongRoot { found: name.into(), wanted: D::ROOT.into() }.into()),
    }
}

/// What the text will take once parsed. Refuses what the parser would take too long over.
fn cost_of(text: &str) -> Result<u64, Problem> {
    let (mut total, mut namespaces) = (0, 0);
    // No attribute's value may hold a `<`, so a tag is never cut in two here.
    for tag in text.split('<').filter(|tag| !tag.starts_with('/')) {
        if tag.starts_with("!ENTITY") {
            return Err(Problem::XmlEntities);
        }
        let (mut attributes, mut quote) = (0, None);
        for (at, byte) in tag.bytes().enumerate().take_while(|_| !tag.starts_with(['!', '?'])) {
            match (quote, byte) {
                (None, b'>') => break,
                (None, b'=') => attributes += 1,
                (None, b'x') => namespaces += u32::from(tag[at..].starts_with("xmlns")),
                (None, b'"' | b'\'') => quote = Some(byte),
                (Some(open), _) if open == byte => quote = None,
                _ => {}
            }
        }
        if attributes > MOST_ATTRIBUTES {
            return Err(Problem::TooManyAttributes { most: MOST_ATTRIBUTES });
        } else if namespaces > MOST_NAMESPACES {
            return Err(Problem::TooManyNamespaces { most: MOST_NAMESPACES });
        }
        let is_cell = tag.starts_with("tile/") || (tag.starts_with("tile gid=") && attributes == 1);
        let element = if is_cell { cost::XML_CELL } else { cost::ELEMENT };
        total += element + u64::from(attributes) * cost::XML_ATTRIBUTE;
    }
    Ok(total)
}

impl FromXml for RawMap {
    const ROOT: &str = "map";

    fn from_xml(node: Node) -> Parsed<Self> {
        Ok(Self {
            orientation: text(node, "orientation"),
            renderorder: text(node, "renderorder"),
            width: number(node, "width")?,
            height: number(node, "height")?,
            tilewidth: number(node, "tilewidth")?,
            tileheight: number(node, "tileheight")?,
            infinite: is_on(node, "infinite"),
            backgroundcolor: text(node, "backgroundcolor"),
            parallaxoriginx: number(node, "parallaxoriginx")?,
            parallaxoriginy: number(node, "parallaxoriginy")?,
            tilesets: all(node, "tileset", RawTileset::from_xml)?,
            layers: layers(node, 0)?,
            properties: properties(node),
        })
    }
}

impl FromXml for RawTileset {
    const ROOT: &str = "tileset";

    fn from_xml(node: Node) -> Parsed<Self> {
        let offset = |it| Parsed::Ok(Point { x: number(it, "x")?, y: number(it, "y")? });
        let tiles = node.children().filter(|it| it.has_tag_name("tile") && it.has_attribute("id"));
        Ok(Self {
            firstgid: number(node, "firstgid")?,
            source: node.attribute("source").map(str::to_owned),
            tilewidth: number(node, "tilewidth")?,
            tileheight: number(node, "tileheight")?,
            margin: number(node, "margin")?,
            spacing: number(node, "spacing")?,
            image: image(node),
            transparentcolor: colour_key(node),
            tileoffset: child(node, "tileoffset").map(offset).transpose()?.unwrap_or_default(),
            objectalignment: text(node, "objectalignment"),
            tilerendersize: text(node, "tilerendersize"),
            fillmode: text(node, "fillmode"),
            tiles: tiles.map(tile).collect::<Parsed<_>>()?,
            properties: properties(node),
            ..Self::default()
        })
    }
}

impl FromXml for Template {
    const ROOT: &str = "template";

    fn from_xml(node: Node) -> Parsed<Self> {
        Ok(Self {
            tileset: child(node, "tileset").map(RawTileset::from_xml).transpose()?,
            object: child(node, "object").map(object).transpose()?,
        })
    }
}

fn tile(node: Node) -> Parsed<RawTile> {
    let of_image = |name| child(node, "image").map_or(Ok(0), |image| number(image, name));
    let frame = |it: Node| {
        Ok(RawFrame { tileid: number(it, "tileid")?, duration: number(it, "duration")? })
    };
    let animation = child(node, "animation").map(|it| all(it, "frame", frame));
    Ok(RawTile {
        id: number(node, "id")?,
        class: text(node, "class"),
        kind: text(node, "type"),
        image: image(node),
        imagewidth: of_image("width")?,
        imageheight: of_image("height")?,
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: optional(node, "width")?,
        height: optional(node, "height")?,
        animation: animation.transpose()?.unwrap_or_default(),
        objectgroup: child(node, "objectgroup").map(|_| IgnoredAny),
        properties: properties(node),
    })
}

fn layers(parent: Node, depth: u32) -> Parsed<Vec<RawLayer>> {
    if depth > DEEPEST_GROUP {
        return Err(Problem::GroupsTooDeep { most: DEEPEST_GROUP }.into());
    }
    let kind_of = |node: Node| match node.tag_name().name() {
        "layer" => Some(LayerKind::TileLayer),
        "objectgroup" => Some(LayerKind::ObjectGroup),
        "imagelayer" => Some(LayerKind::ImageLayer),
        "group" => Some(LayerKind::Group),
        _ => None,
    };
    parent.children().filter_map(|node| Some(layer(node, kind_of(node)?, depth))).collect()
}

fn layer(node: Node, kind: LayerKind, depth: u32) -> Parsed<RawLayer> {
    let mut layer = RawLayer {
        kind,
        name: text(node, "name"),
        visible: flag(node, "visible"),
        opacity: optional(node, "opacity")?,
        tintcolor: text(node, "tintcolor"),
        mode: text(node, "mode"),
        x: number(node, "x")?,
        y: number(node, "y")?,
        offsetx: number(node, "offsetx")?,
        offsety: number(node, "offsety")?,
        parallaxx: optional(node, "parallaxx")?,
        parallaxy: optional(node, "parallaxy")?,
        properties: properties(node),
        width: number(node, "width")?,
        height: number(node, "height")?,
        image: image(node),
        transparentcolor: colour_key(node),
        repeatx: is_on(node, "repeatx"),
        repeaty: is_on(node, "repeaty"),
        draworder: text(node, "draworder"),
        objects: all(node, "object", object)?,
        layers: layers(node, depth + 1)?,
        ..RawLayer::default()
    };
    if let Some(holder) = child(node, "data") {
        let encoding = holder.attribute("encoding");
        let in_layer = |why: Message| why.at(Place::Layer { name: (&layer.name).into() });
        layer.compression = text(holder, "compression");
        layer.chunks = all(holder, "chunk", |node| chunk(node, encoding)).map_err(in_layer)?;
        if layer.chunks.is_empty() {
            layer.data = Some(data(holder, encoding).map_err(in_layer)?);
        }
    }
    Ok(layer)
}

fn chunk(node: Node, encoding: Option<&str>) -> Parsed<Chunk> {
    Ok(Chunk {
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        data: data(node, encoding)?,
    })
}

fn data(node: Node, encoding: Option<&str>) -> Parsed<Data> {
    let content = node.text().unwrap_or_default();
    match encoding {
        Some("base64") => Ok(Data::Base64(content.to_owned())),
        Some("csv") => {
            let entries = content.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty());
            let bad = |entry: &str| Problem::NotATileNumber { value: entry.into() }.into();
            let numbers = entries.map(|entry| entry.parse().map_err(|_| bad(entry)));
            numbers.collect::<Parsed<_>>().map(Data::Numbers)
        }
        None => all(node, "tile", |tile| number(tile, "gid")).map(Data::Numbers),
        Some(other) => Err(Problem::UnknownEncoding { name: other.into() }.into()),
    }
}

fn object(node: Node) -> Parsed<RawObject> {
    Ok(RawObject {
        id: number(node, "id")?,
        name: text(node, "name"),
        class: text(node, "class"),
        kind: text(node, "type"),
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: optional(node, "width")?,
        height: optional(node, "height")?,
        rotation: optional(node, "rotation")?,
        visible: flag(node, "visible"),
        opacity: optional(node, "opacity")?,
        gid: optional(node, "gid")?,
        template: node.attribute("template").map(str::to_owned),
        point: child(node, "point").is_some(),
        ellipse: child(node, "ellipse").is_some(),
        capsule: child(node, "capsule").is_some(),
        polygon: child(node, "polygon").map(points).transpose()?,
        polyline: child(node, "polyline").map(points).transpose()?,
        text: child(node, "text").map(text_object).transpose()?.map(Box::new),
        properties: properties(node),
    })
}

fn points(node: Node) -> Parsed<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let pairs = node.attribute("points").unwrap_or_default().split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| bad_attribute(node, "points", pair))).collect()
}

fn text_object(node: Node) -> Parsed<Text> {
    Ok(Text {
        text: node.text().unwrap_or_default().to_owned(),
        pixelsize: optional(node, "pixelsize")?,
        color: text(node, "color"),
        wrap: is_on(node, "wrap"),
        halign: text(node, "halign"),
        valign: text(node, "valign"),
        fontfamily: text(node, "fontfamily"),
        bold: is_on(node, "bold"),
        italic: is_on(node, "italic"),
        underline: is_on(node, "underline"),
        strikeout: is_on(node, "strikeout"),
        kerning: flag(node, "kerning"),
    })
}

fn properties(node: Node) -> PropertyList {
    let entries = child(node, "properties").into_iter().flat_map(|list| list.children());
    let property = |entry: Node| {
        // A value of several lines is the element's text.
        let value = entry.attribute("value").or(entry.text()).unwrap_or_default();
        (text(entry, "name"), value.to_owned())
    };
    PropertyList(entries.filter(|entry| entry.has_tag_name("property")).map(property).collect())
}

fn image(node: Node) -> Source {
    match child(node, "image") {
        Some(image) if child(image, "data").is_some() => Source::Embedded,
        Some(image) => text(image, "source").into(),
        None => Source::None,
    }
}

fn colour_key(node: Node) -> String {
    child(node, "image").map(|image| text(image, "trans")).unwrap_or_default()
}

fn child<'a, 'x>(node: Node<'a, 'x>, tag: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn all<T>(node: Node, tag: &str, read: impl Fn(Node) -> Parsed<T>) -> Parsed<Vec<T>> {
    node.children().filter(|child| child.has_tag_name(tag)).map(read).collect()
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

fn flag(node: Node, name: &str) -> Option<bool> {
    node.attribute(name).map(|value| !matches!(value.trim(), "0" | "false" | ""))
}

fn is_on(node: Node, name: &str) -> bool {
    flag(node, name) == Some(true)
}

fn number<T: FromStr + Default>(node: Node, name: &str) -> Parsed<T> {
    Ok(optional(node, name)?.unwrap_or_default())
}

fn optional<T: FromStr>(node: Node, name: &str) -> Parsed<Option<T>> {
    let parse = |value: &str| value.trim().parse().map_err(|_| bad_attribute(node, name, value));
    node.attribute(name).map(parse).transpose()
}

fn bad_attribute(node: Node, name: &str, value: &str) -> Message {
    let (line, tag) = (node.document().text_pos_at(node.range().start).row, node.tag_name().name());
    Problem::BadAttribute { line, tag: tag.into(), name: name.into(), value: value.into() }.into()
}
