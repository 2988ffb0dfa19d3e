//! A model once its statements have run.

use super::render::Camera;
use super::solid::Solid;
use glam::Vec3;

/// All that decides a `.mesh`.
#[derive(Debug)]
pub struct Figure {
    pub settings: Settings,
    /// Parents come before their children.
    pub parts: Vec<Part>,
    /// In the order written, which is the order in which they act on each other.
    pub solids: Vec<Solid>,
}

#[derive(Debug)]
pub struct Settings {
    pub triangles: usize,
    pub flat: bool,
    pub occlusion: f32,
    pub reach: Option<f32>,
    pub detail: f32,
}

#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub parent: Option<usize>,
    pub pivot: Vec3,
}

/// The options that a shape inherits from its blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finish {
    pub blend: f32,
    pub glow: f32,
    pub noise: f32,
    pub frequency: f32,
}

impl Finish {
    /// Bumps a metre, where `noise` comes without `freq`.
    pub const FREQUENCY: f32 = 8.0;
}

pub struct Icon {
    pub name: String,
    pub size: u32,
    pub outline: f32,
    pub camera: Camera,
    pub atlas: Option<String>,
}
