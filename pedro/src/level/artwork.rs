//! What a map draws from its own images. Lengths here are in the map's pixels.

use std::sync::Arc;

use glam::{Affine2, BVec2, IVec2, Mat2, UVec2, Vec2, Vec4, vec2};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Artwork {
    /// The size of a cell of the grid.
    pub cell: Vec2,
    /// By [`ImageId`]. A damaged one leaves a gap.
    pub images: Vec<Option<Image>>,
    /// By [`TileId`].
    pub tiles: Vec<Tile>,
    /// Back to front.
    pub layers: Vec<ArtLayer>,
    /// With the camera here, parallax moves nothing.
    pub parallax_origin: Vec2,
    /// Whether columns, and rows, are drawn from the last to the first.
    pub draws_backwards: BVec2,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ImageId(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TileId(pub u32);

#[derive(Debug, Clone, PartialEq)]
pub struct Image {
    pub png: Arc<[u8]>,
    pub size: UVec2,
    /// The colour that is drawn as transparent.
    pub colour_key: Option<[u8; 3]>,
}

/// A rectangle of an image.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub image: ImageId,
    pub corner: UVec2,
    pub size: UVec2,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    /// One or more, each with the millisecond at which it ends.
    pub frames: Vec<(u32, Region)>,
    /// In a tile layer. One larger than its cell grows up and to the right.
    pub size: Vec2,
    pub offset: Vec2,
    /// Whether it is fitted into its box, and not stretched over it.
    pub keeps_aspect: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Flips {
    pub across: bool,
    pub down: bool,
    /// Applied before the other two.
    pub diagonally: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ArtLayer {
    /// Red, green, blue and opacity, from 0 to 1.
    pub tint: Vec4,
    /// How fast it scrolls. The level itself has 1.
    pub parallax: Vec2,
    /// The barrier that it is the picture of, and goes with.
    pub barrier: Option<usize>,
    pub art: Art,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Art {
    Tiles {
        /// Row by row.
        cells: Vec<CellTile>,
        offset: Vec2,
        /// No tile is drawn further than this from its cell.
        reach: f32,
    },
    /// The ground, where the map has no picture for it, over the layers before it.
    InkGround,
    /// Back to front.
    Objects(Vec<TileObject>),
    Image {
        image: ImageId,
        corner: Vec2,
        repeats: BVec2,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellTile {
    pub cell: IVec2,
    pub tile: TileId,
    pub flips: Flips,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TileObject {
    pub tile: TileId,
    pub flips: Flips,
    /// From its box, whose top left is the origin, to the map.
    pub place: Affine2,
    pub size: Vec2,
    pub opacity: f32,
}

/// How one of Tiled's text objects is written.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TextStyle {
    /// Of its letters: in pixels in a map, and in tiles in a level.
    pub size: f32,
    pub colour: Vec4,
    /// In its box, from (0, 0) at the top left to (1, 1).
    pub alignment: Vec2,
    pub wraps: bool,
    /// Clockwise about its centre, in radians.
    pub angle: f32,
}

impl Artwork {
    pub fn tile(&self, id: TileId) -> &Tile {
        &self.tiles[id.0 as usize]
    }
}

impl Tile {
    pub fn frame_at(&self, milliseconds: u32) -> Region {
        let length = self.frames.last().map_or(1, |frame| frame.0);
        self.frames[self.frames.partition_point(|frame| frame.0 <= milliseconds % length)].1
    }

    /// From a frame, as the square from (0, 0) to (1, 1), to a box whose top left is the origin.
    pub fn fit(&self, frame: Region, size: Vec2, flips: Flips) -> Affine2 {
        let scale = size / frame.size.as_vec2();
        let scale = if self.keeps_aspect { Vec2::splat(scale.min_element()) } else { scale };
        let mut centre = size / 2.0 + self.offset * scale;
        let mut axes = Mat2::from_diagonal(frame.size.as_vec2() * scale);
        if flips.diagonally {
            // Lying on its side, it keeps its bottom left corner.
            axes = Mat2::from_cols(Vec2::Y, Vec2::X) * axes;
            centre += (size.y - size.x) / 2.0;
        }
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        axes = Mat2::from_diagonal(vec2(sign(flips.across), sign(flips.down))) * axes;
        Affine2::from_mat2_translation(axes, centre - axes * Vec2::splat(0.5))
    }
}
