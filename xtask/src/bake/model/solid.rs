//! A form placed in the model, with its colour and what it does to the solids before it.

use super::bounds::Bounds;
use super::figure::Finish;
use super::form::Form;
use anyhow::{Result, ensure};
use fastnoise_lite::FastNoiseLite;
use glam::{Affine3A, Vec2, Vec3, Vec4};
use std::sync::LazyLock;

static NOISE: LazyLock<FastNoiseLite> = LazyLock::new(|| {
    let mut noise = FastNoiseLite::with_seed(1);
    // Simplex noise has about two bumps a unit.
    noise.set_frequency(Some(0.5));
    noise
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Cut,
    Keep,
    Paint,
}

#[derive(Debug)]
pub struct Solid {
    pub form: Form,
    pub transform: Affine3A,
    pub inverse: Affine3A,
    /// The least and the most that the transform stretches a length.
    pub stretch: Vec2,
    pub bounds: Bounds,
    pub finish: Finish,
    pub effect: Effect,
    pub colour: Option<Vec3>,
    pub fade: Option<Vec3>,
    pub soft: f32,
    pub grid: Option<f32>,
    pub part: usize,
    /// The index of the first solid that this one may act on.
    pub group_start: usize,
}

impl Solid {
    pub fn new(form: Form, transform: Affine3A, finish: Finish) -> Result<Self> {
        let (inverse, axes) = (transform.inverse(), transform.matrix3);
        let lengths = Vec3::new(axes.x_axis.length(), axes.y_axis.length(), axes.z_axis.length());
        let bounds = match form {
            // A turned box round a ball would be much too big.
            Form::Ellipsoid { radii } => {
                let rows = (transform * Affine3A::from_scale(radii)).matrix3.transpose();
                let half = [0, 1, 2].map(|axis| rows.col(axis).length());
                Bounds::around(transform.translation.into(), half.into())
            }
            _ => form.bounds().transformed(&transform),
        };
        let reach = bounds.min.abs().max(bounds.max.abs()).max_element();
        let is_sane = inverse.is_finite() && reach < 1e4 && bounds.length() > 1e-5;
        ensure!(is_sane, "the shape is too small, too big or too far away");
        Ok(Self {
            form,
            transform,
            inverse,
            stretch: Vec2::new(lengths.min_element(), lengths.max_element()),
            bounds: bounds.grown(finish.noise),
            finish,
            effect: Effect::Add,
            colour: None,
            fade: None,
            soft: 0.0,
            grid: None,
            part: 0,
            group_start: 0,
        })
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let smooth = self.form.distance(self.inverse.transform_point3(point)) * self.stretch.x;
        let Finish { noise, frequency, blend, .. } = self.finish;
        // Bumps cost more than the rest together, and matter only near the surface.
        let strength = (2.0 - (smooth.abs() - blend) / (2.0 * noise)).clamp(0.0, 1.0);
        if noise == 0.0 || strength == 0.0 {
            return smooth;
        }
        let at = point * frequency;
        smooth + strength * noise * NOISE.get_noise_3d(at.x, at.y, at.z)
    }

    /// The sRGB colour and the glow at a point, if the solid has a colour.
    pub fn tint(&self, point: Vec3) -> Option<Vec4> {
        let colour = self.colour?;
        let faded = self.fade.map_or(colour, |fade| {
            let height = (point.y - self.bounds.min.y) / self.bounds.size().y.max(1e-6);
            let along = self.form.along(self.inverse.transform_point3(point)).unwrap_or(height);
            colour.lerp(fade, along.clamp(0.0, 1.0))
        });
        Some(faded.extend(self.finish.glow))
    }
}
