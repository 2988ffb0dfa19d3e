//! Draws a model in software, for icons and sheets.

use super::bounds::Bounds;
use super::mesh::{Triangle, Vertex};
use crate::bake::image::{Image, to_srgb};
use glam::{EulerRot, Quat, Vec2, Vec3, Vec3Swizzles, Vec4};

const OUTLINE: Vec4 = Vec4::new(0.004, 0.003, 0.006, 1.0);
const NEAREST: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Camera {
    pub yaw: f32,
    pub pitch: f32,
    pub roll: f32,
    pub focus: Option<Vec3>,
    pub span: Option<f32>,
    /// From the focus. Without it there is no perspective.
    pub distance: Option<f32>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { yaw: 25.0, pitch: 12.0, roll: 0.0, focus: None, span: None, distance: None }
    }
}

impl Camera {
    /// Turns the model's space into the camera's, which looks down -Z.
    pub fn to_view(self) -> Quat {
        let [yaw, pitch, roll] = [self.yaw, -self.pitch, self.roll].map(f32::to_radians);
        Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll).inverse()
    }
}

/// A square picture, with a dark rim `outline` pixels wide.
pub fn draw(triangles: &[Triangle], camera: &Camera, size: u32, outline: f32) -> Image {
    paint(triangles, camera, size, outline, |point| shade(point.normal, point.tint))
}

/// The same, with the colour that `shade` gives each point, which is in the camera's space.
pub fn paint(
    triangles: &[Triangle],
    camera: &Camera,
    size: u32,
    outline: f32,
    shade: impl Fn(Vertex) -> Vec4,
) -> Image {
    let samples = if size <= 160 { 3 } else { 2 };
    let (side, to_view) = (size as usize * samples, camera.to_view());
    let seen = Bounds::of(triangles.iter().flatten().map(|vertex| to_view * vertex.position));
    let focus = camera.focus.map_or(seen.centre(), |focus| to_view * focus);
    let filled = 0.94 - 2.0 * outline / size as f32;
    let span = camera.span.unwrap_or(seen.size().xy().max_element() / filled);
    let project = |vertex: Vertex| {
        let point = vertex.position - focus;
        let zoom = camera.distance.map_or(1.0, |distance| distance / (distance - point.z));
        let pixel = (point.xy() * Vec2::new(zoom, -zoom) / span + 0.5) * side as f32;
        let is_ahead = camera.distance.is_none_or(|distance| distance - point.z > NEAREST);
        is_ahead.then_some(pixel.extend(point.z * zoom))
    };
    let turn = |vertex: Vertex| Vertex {
        position: to_view * vertex.position,
        normal: to_view * vertex.normal,
        ..vertex
    };
    let mut canvas = Canvas::new(side);
    for triangle in triangles.iter().map(|triangle| triangle.map(turn)) {
        if let [Some(a), Some(b), Some(c)] = triangle.map(project) {
            canvas.fill([a, b, c], |share| shade(between(triangle, share)));
        }
    }
    canvas.outline(outline * samples as f32);
    canvas.shrink(samples)
}

fn between([a, b, c]: Triangle, share: Vec3) -> Vertex {
    Vertex {
        position: a.position * share.x + b.position * share.y + c.position * share.z,
        normal: (a.normal * share.x + b.normal * share.y + c.normal * share.z).normalize_or_zero(),
        tint: a.tint * share.x + b.tint * share.y + c.tint * share.z,
    }
}

/// A warm key light, light from the sky, and a cool rim that parts the figure from its ground.
fn shade(normal: Vec3, tint: Vec4) -> Vec4 {
    let key = normal.dot(Vec3::new(-0.42, 0.62, 0.66)).max(0.0) * Vec3::new(0.86, 0.8, 0.7);
    let sky = (0.36 + 0.12 * normal.y) * Vec3::new(0.92, 0.96, 1.1);
    let rim = normal.dot(Vec3::new(0.85, 0.35, -0.4)).max(0.0) * Vec3::new(0.4, 0.5, 0.7);
    (tint.truncate() * (key + sky + rim).lerp(Vec3::ONE, tint.w)).min(Vec3::ONE).extend(1.0)
}

pub struct Canvas {
    side: usize,
    /// Linear, and either opaque or all zero.
    colours: Vec<Vec4>,
    /// Greater is nearer.
    depths: Vec<f32>,
}

impl Canvas {
    pub fn new(side: usize) -> Self {
        Self { side, colours: vec![Vec4::ZERO; side * side], depths: vec![f32::MIN; side * side] }
    }

    /// Of what is nearest at a pixel; outside the canvas there is nothing.
    pub fn depth(&self, at: Vec2) -> f32 {
        let is_inside = at.min_element() >= 0.0 && at.max_element() < self.side as f32;
        if is_inside { self.depths[at.y as usize * self.side + at.x as usize] } else { f32::MIN }
    }

    /// Corners are in pixels, with depth as Z; `colour` is given each corner's share of a pixel.
    pub fn fill(&mut self, [a, b, c]: [Vec3; 3], colour: impl Fn(Vec3) -> Vec4) {
        let [p, q, r] = [a, b, c].map(|corner| corner.xy());
        let area = (q - p).perp_dot(r - p);
        // Y points down, so a face that looks at the camera is clockwise.
        if area >= 0.0 {
            return;
        }
        let low = p.min(q).min(r).as_usizevec2();
        let high = p.max(q).max(r).ceil().min(Vec2::splat(self.side as f32)).as_usizevec2();
        for (y, x) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (y, x))) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let [p, q, r] = [p - at, q - at, r - at];
            let share = Vec3::new(q.perp_dot(r), r.perp_dot(p), p.perp_dot(q)) / area;
            let depth = share.dot(Vec3::new(a.z, b.z, c.z));
            let index = y * self.side + x;
            if share.min_element() >= 0.0 && depth > self.depths[index] {
                self.colours[index] = colour(share);
                self.depths[index] = depth;
            }
        }
    }

    /// Stamps a disc behind each pixel on the edge of the figure.
    fn outline(&mut self, radius: f32) {
        let (side, reach) = (self.side as isize, radius as isize);
        let index = |x: isize, y: isize| {
            ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (y * side + x) as usize)
        };
        let is_clear = |x, y| index(x, y).is_some_and(|index| self.depths[index] == f32::MIN);
        let square = |from, to| (from..to).flat_map(move |y| (from..to).map(move |x| (x, y)));
        let disc: Vec<(isize, isize)> = square(-reach, reach + 1)
            .filter(|(x, y)| ((x * x + y * y) as f32) < radius * radius)
            .collect();
        for (x, y) in square(0, if disc.is_empty() { 0 } else { side }) {
            let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            if !is_clear(x, y) && around.into_iter().any(|(x, y)| is_clear(x, y)) {
                let rim = disc.iter().filter(|(dx, dy)| is_clear(x + dx, y + dy));
                for pixel in rim.filter_map(|(dx, dy)| index(x + dx, y + dy)) {
                    self.colours[pixel] = OUTLINE;
                }
            }
        }
    }

    fn shrink(&self, samples: usize) -> Image {
        let size = (self.side / samples) as u32;
        Image::from_fn(size, size, |x, y| {
            let corner = (y as usize * self.side + x as usize) * samples;
            let rows = (0..samples).map(|row| corner + row * self.side);
            let sum: Vec4 = rows.flat_map(|row| &self.colours[row..row + samples]).sum();
            if sum.w == 0.0 {
                return [0; 4];
            }
            let colour = (sum.truncate() / sum.w).map(to_srgb);
            (colour.extend(sum.w / (samples * samples) as f32) * 255.0).round().as_u8vec4().into()
        })
    }
}
