//! Every message. To add one, add a line here and its text to `locales/maps.*.ftl`.

use serde::{Deserialize, Serialize};
use shared::locale::Texts;

use super::{Message, Quote, Words};

/// An enum whose variants each name a Fluent text, and whose fields are that text's variables.
macro_rules! worded {
    (
        $(#[$attribute:meta])*
        $name:ident { $($variant:ident $({ $($field:ident: $type:ty),+ })? = $key:literal,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($variant $({ $($field: $type),+ })?),+ }

        impl Words for $name {
            fn words(&self, texts: &Texts) -> String {
                match self {
                    $(Self::$variant $({ $($field),+ })? => texts.with(
                        $key,
                        &[$($((stringify!($field), $field.words(texts).into())),+)?],
                    )),+
                }
            }
        }

        #[cfg(test)]
        impl $name {
            const KEYS: &[(&str, &[&str])] = &[$(($key, &[$($(stringify!($field)),+)?])),+];
        }
    };
}

/// The names that a property may have.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kinds(pub Vec<&'static str>);

impl Words for Kinds {
    fn words(&self, _: &Texts) -> String {
        self.0.join(", ")
    }
}

worded! {
    Place {
        Layer { name: Quote } = "map-at-layer",
        Object { id: u32, what: Quote, layer: Quote } = "map-at-object",
        PlainObject { id: u32, layer: Quote } = "map-at-plain-object",
        Route { name: Quote } = "map-at-route",
        File { path: Quote } = "map-at-file",
        MapProperties = "map-at-map-properties",
    }
}

worded! {
    /// Why a file is of no use. A recording keeps this, so it holds nothing of the file's text.
    #[derive(Serialize, Deserialize)]
    FileFault {
        Missing = "map-file-missing",
        NotAFile = "map-file-not-a-file",
        Denied = "map-file-denied",
        Unreadable = "map-file-unreadable",
        NotFromTiled = "map-file-not-from-tiled",
        NotPng = "map-file-not-png",
        DamagedPng = "map-file-damaged-png",
        HugePng { width: u32, height: u32, most: u32 } = "map-file-huge-png",
    }
}

worded! {
    /// What is wrong, and how to mend it.
    Problem {
        // The file as a whole
        File { fault: FileFault } = "map-file",
        NotText { line: u32 } = "map-not-text",
        NotXmlOrJson = "map-not-xml-or-json",
        CutShort = "map-cut-short",
        Damaged { line: u32, column: u32 } = "map-damaged",
        WrongJsonValue { line: u32, column: u32 } = "map-wrong-json-value",
        WrongRoot { found: Quote, wanted: Quote } = "map-wrong-root",
        BadAttribute { line: u32, tag: Quote, name: Quote, value: Quote } = "map-bad-attribute",
        XmlEntities = "map-xml-entities",
        NoOrientation = "map-no-orientation",
        NotOrthogonal { orientation: Quote } = "map-not-orthogonal",
        NoTileSize = "map-no-tile-size",

        // Limits
        PastFileLimit { most: u32 } = "map-past-file-limit",
        PastBudget { most: u32 } = "map-past-budget",
        ImagePastBudget { width: u32, height: u32, most: u32 } = "map-image-past-budget",
        TooManyAttributes { most: u32 } = "map-too-many-attributes",
        TooManyNamespaces { most: u32 } = "map-too-many-namespaces",
        GroupsTooDeep { most: u32 } = "map-groups-too-deep",
        TooLarge { width: i64, height: i64 } = "map-too-large",
        TooLong { width: i64, height: i64, most: u32 } = "map-too-long",
        TooManyTiles = "map-too-many-tiles",
        TooFar = "map-too-far",
        TooManyWalls = "map-too-many-walls",

        // Tile data
        TooFewCells { width: u32, height: u32, wanted: u32, found: u32 } = "map-too-few-cells",
        TooManyCells { width: u32, height: u32, wanted: u32 } = "map-too-many-cells",
        DamagedCells = "map-damaged-cells",
        NotATileNumber { value: Quote } = "map-not-a-tile-number",
        UnknownEncoding { name: Quote } = "map-unknown-encoding",
        UnknownCompression { name: Quote } = "map-unknown-compression",

        // Files that the map refers to
        BadTileset { path: Quote, cause: Box<Message> } = "map-bad-tileset",
        BadTemplate { path: Quote, cause: Box<Message> } = "map-bad-template",
        BadImage { path: Quote, fault: FileFault } = "map-bad-image",
        EmbeddedImage = "map-embedded-image",
        UnknownTile { number: u32 } = "map-unknown-tile",

        // Where the game differs from Tiled
        UnknownSetting { name: Quote, value: Quote } = "map-unknown-setting",
        BlendMode { mode: Quote } = "map-blend-mode",
        CollisionShapes = "map-collision-shapes",
        SolidParallax = "map-solid-parallax",
        SolidOffset = "map-solid-offset",
        StyleIgnored { attribute: Quote } = "map-style-ignored",
        TextParallax = "map-text-parallax",
        FontIgnored { attribute: Quote } = "map-font-ignored",
        TextTooLong { most: u32 } = "map-text-too-long",
        ShapeAsBox { shape: Quote } = "map-shape-as-box",
        RotationRounded { degrees: Quote } = "map-rotation-rounded",
        RotationIgnored = "map-rotation-ignored",
        HiddenObject = "map-hidden-object",
        HiddenLayer = "map-hidden-layer",
        PlainShapes = "map-plain-shapes",
        UnknownClass = "map-unknown-class",
        OnlyDrawn { class: Quote } = "map-only-drawn",

        // Properties
        NotANumber { name: Quote, value: Quote } = "map-not-a-number",
        NotWhole { name: Quote, value: Quote } = "map-not-whole",
        NotEither { name: Quote, value: Quote, first: Quote, second: Quote } = "map-not-either",
        NotAKind { name: Quote, value: Quote, kinds: Kinds } = "map-not-a-kind",
        NotPositive { name: Quote } = "map-not-positive",
        OutOfRange { name: Quote, least: i64, most: i64 } = "map-out-of-range",

        // The level
        NoStart = "map-no-start",
        SecondStart = "map-second-start",
        SecondBoss = "map-second-boss",
        TooSmall { width: u32, height: u32 } = "map-too-small",
        NoExit = "map-no-exit",
        NoGround = "map-no-ground",
        TooFewKeys = "map-too-few-keys",
        Outside = "map-outside",
        Buried = "map-buried",
        DoorToNowhere { id: u32 } = "map-door-to-nowhere",
        NoText = "map-no-text",

        // Zones
        SecondCover { zone: u32 } = "map-second-cover",
        NotAZone { value: Quote } = "map-not-a-zone",
        NoSide { name: Quote } = "map-no-side",
        WrongSide { zone: u32, meant: u32 } = "map-wrong-side",
        NoCover { zone: u32 } = "map-no-cover",

        // Routes
        NoRoute = "map-no-route",
        NoOrder = "map-no-order",
        MissingPoint { order: i64 } = "map-missing-point",
        RepeatedOrder { order: i64 } = "map-repeated-order",
        BadDepth { value: Quote } = "map-bad-depth",
        FaultyRoute { name: Quote } = "map-faulty-route",
        EmptyRoute { name: Quote } = "map-empty-route",

        // The first game's convention
        NoSpawn = "map-no-spawn",
        NoZoneObject { name: Quote } = "map-no-zone-object",
        MissingNext { id: u32 } = "map-missing-next",
        DoorAsWall = "map-door-as-wall",
    }
}

#[cfg(test)]
mod tests {
    use shared::locale::Lang;

    use super::{FileFault, Place, Problem, Texts};

    #[test]
    fn every_message_has_a_text_in_each_language_that_uses_all_its_fields() {
        for lang in Lang::ALL {
            let texts = Texts::new(&crate::LOCALES, lang);
            for (key, fields) in [Place::KEYS, FileFault::KEYS, Problem::KEYS].concat() {
                let mark = |field| format!("[{field}]");
                let variables: Vec<_> = fields.iter().map(|&it| (it, mark(it).into())).collect();
                let text = texts.with(key, &variables);
                assert!(fields.iter().all(|field| text.contains(&mark(field))), "{lang}: {text}");
            }
            assert_eq!(texts.misses(), Vec::<String>::new());
        }
    }
}
