//! Tiled's XML forms: TMX, TSX and TX.

use std::str::FromStr;

use roxmltree::Node;

use super::document::{
    Chunk, Data, Document, Layer, LayerKind, Map, Object, Property, Template, Text, Tile, Tileset,
};

const DEEPEST_GROUP: usize = 32;

impl Document for Map {
    const ROOT: &str = "map";

    fn from_xml(node: Node) -> Result<Self, String> {
        Ok(Self {
            orientation: text(node, "orientation"),
            width: number(node, "width")?,
            height: number(node, "height")?,
            tilewidth: number(node, "tilewidth")?,
            tileheight: number(node, "tileheight")?,
            infinite: node.attribute("infinite") == Some("1"),
            tilesets: all(node, "tileset", Tileset::from_xml)?,
            layers: layers(node, 0)?,
            properties: properties(node),
        })
    }
}

impl Document for Tileset {
    const ROOT: &str = "tileset";

    fn from_xml(node: Node) -> Result<Self, String> {
        Ok(Self {
            firstgid: number(node, "firstgid")?,
            source: node.attribute("source").map(str::to_owned),
            tilewidth: number(node, "tilewidth")?,
            tileheight: number(node, "tileheight")?,
            columns: number(node, "columns")?,
            margin: number(node, "margin")?,
            spacing: number(node, "spacing")?,
            image: image(node),
            tiles: all(node, "tile", tile)?,
            properties: properties(node),
        })
    }
}

impl Document for Template {
    const ROOT: &str = "template";

    fn from_xml(node: Node) -> Result<Self, String> {
        Ok(Self {
            tileset: child(node, "tileset").map(Tileset::from_xml).transpose()?,
            object: object(child(node, "object").ok_or("it holds no object")?)?,
        })
    }
}

fn tile(node: Node) -> Result<Tile, String> {
    Ok(Tile {
        id: number(node, "id")?,
        class: node.attribute("class").map_or_else(|| text(node, "type"), str::to_owned),
        image: image(node),
        properties: properties(node),
    })
}

fn layers(parent: Node, depth: usize) -> Result<Vec<Layer>, String> {
    if depth > DEEPEST_GROUP {
        return Err(format!("groups are nested more than {DEEPEST_GROUP} deep; ungroup some"));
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

fn layer(node: Node, kind: LayerKind, depth: usize) -> Result<Layer, String> {
    let mut layer = Layer {
        kind,
        name: text(node, "name"),
        visible: node.attribute("visible").map(|visible| visible != "0"),
        offsetx: number(node, "offsetx")?,
        offsety: number(node, "offsety")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        image: image(node),
        objects: all(node, "object", object)?,
        layers: layers(node, depth + 1)?,
        properties: properties(node),
        ..Layer::default()
    };
    if let Some(holder) = child(node, "data") {
        let encoding = holder.attribute("encoding");
        let in_layer = |why: String| format!("layer '{}': {why}", layer.name);
        layer.compression = text(holder, "compression");
        layer.chunks = all(holder, "chunk", |node| chunk(node, encoding)).map_err(in_layer)?;
        if layer.chunks.is_empty() {
            layer.data = Some(data(holder, encoding).map_err(in_layer)?);
        }
    }
    Ok(layer)
}

fn chunk(node: Node, encoding: Option<&str>) -> Result<Chunk, String> {
    Ok(Chunk {
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        data: data(node, encoding)?,
    })
}

fn data(node: Node, encoding: Option<&str>) -> Result<Data, String> {
    let content = node.text().unwrap_or_default();
    match encoding {
        Some("base64") => Ok(Data::Base64(content.to_owned())),
        Some("csv") => {
            let entries = content.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty());
            let bad =
                |entry| format!("'{entry:.20}' is not a tile number; save the map from Tiled");
            let numbers = entries.map(|entry| entry.parse().map_err(|_| bad(entry)));
            numbers.collect::<Result<_, _>>().map(Data::Numbers)
        }
        None => all(node, "tile", |tile| number(tile, "gid")).map(Data::Numbers),
        Some(other) => Err(format!("the encoding '{other}' is unknown; use CSV or base64")),
    }
}

fn object(node: Node) -> Result<Object, String> {
    let words = child(node, "text").map(|text| text.text().unwrap_or_default().to_owned());
    Ok(Object {
        id: number(node, "id")?,
        name: text(node, "name"),
        class: text(node, "class"),
        kind: text(node, "type"),
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: optional(node, "width")?,
        height: optional(node, "height")?,
        rotation: optional(node, "rotation")?,
        gid: optional(node, "gid")?,
        template: node.attribute("template").map(str::to_owned),
        text: words.map(|text| Text { text }),
        properties: properties(node),
    })
}

fn properties(node: Node) -> Vec<Property> {
    let entries = child(node, "properties").into_iter().flat_map(|list| list.children());
    let property = |entry: Node| Property {
        name: text(entry, "name"),
        // A value of several lines is the element's text.
        value: entry.attribute("value").or(entry.text()).unwrap_or_default().into(),
    };
    entries.filter(|entry| entry.has_tag_name("property")).map(property).collect()
}

fn image(node: Node) -> String {
    child(node, "image").map(|image| text(image, "source")).unwrap_or_default()
}

fn child<'a, 'x>(node: Node<'a, 'x>, tag: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn all<T>(
    node: Node,
    tag: &str,
    read: impl Fn(Node) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    node.children().filter(|child| child.has_tag_name(tag)).map(read).collect()
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

fn number<T: FromStr + Default>(node: Node, name: &str) -> Result<T, String> {
    Ok(optional(node, name)?.unwrap_or_default())
}

fn optional<T: FromStr>(node: Node, name: &str) -> Result<Option<T>, String> {
    let parse = |value: &str| {
        value.trim().parse().map_err(|_| {
            let line = node.document().text_pos_at(node.range().start).row;
            let tag = node.tag_name().name();
            format!("line {line}: {name}=\"{value:.20}\" of <{tag}> is not a number that fits")
        })
    };
    node.attribute(name).map(parse).transpose()
}
