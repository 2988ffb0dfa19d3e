//! A cabinet's screen: its poster at rest, and a reel of real play while it is chosen.

use anyhow::Result;
use fyrox::{
    core::algebra::Vector4, material::MaterialResource, resource::texture::TextureResource,
};
use include_dir::{Dir, include_dir};

use crate::{render::pictures, runtime::game::GameInfo};

/// `cargo xtask shots --reels` takes them.
static REELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/reels");
const ACROSS: u32 = 8;
const DOWN: u32 = 6;
const FRAMES_A_SECOND: f32 = 10.0;

pub struct Screen {
    pub material: MaterialResource,
    poster: TextureResource,
    /// A new game has none yet.
    reel_file: Option<&'static [u8]>,
    /// Decoded when the cabinet is first chosen.
    reel: Option<TextureResource>,
    seconds: f32,
}

impl Screen {
    pub fn new(game: &GameInfo, material: MaterialResource) -> Result<Self> {
        Ok(Self {
            material,
            poster: pictures::texture(game.poster)?,
            reel_file: REELS.get_file(format!("{}.png", game.id)).map(|file| file.contents()),
            reel: None,
            seconds: 0.0,
        })
    }

    pub fn play(&mut self, is_chosen: bool, dt: f32) {
        if let Some(file) = self.reel_file.take_if(|_| is_chosen) {
            self.reel = pictures::texture(file).ok();
        }
        self.seconds = if is_chosen { self.seconds + dt } else { 0.0 };
        let (picture, crop) = match self.reel.as_ref().filter(|_| is_chosen) {
            Some(reel) => (reel, crop_of((self.seconds * FRAMES_A_SECOND) as u32)),
            None => (&self.poster, Vector4::zeros()),
        };
        let mut material = self.material.data_ref();
        material.bind("picture", picture.clone());
        material.set_property("crop", crop);
    }
}

/// Where a frame starts in the reel, and how much of the reel it leaves out.
fn crop_of(frame: u32) -> Vector4<f32> {
    let (width, height) = (1.0 / ACROSS as f32, 1.0 / DOWN as f32);
    let (column, row) = (frame % ACROSS, frame / ACROSS % DOWN);
    Vector4::new(column as f32 * width, row as f32 * height, 1.0 - width, 1.0 - height)
}
