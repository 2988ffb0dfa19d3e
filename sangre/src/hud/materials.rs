//! Plates that stretch to any size.

use egui::{Color32, Mesh, Rect, TextureId, epaint::Vertex, pos2, vec2};

use super::sheet::Pictures;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Iron,
    /// Red, like a seal.
    Wax,
    Parchment,
}

/// Where each [`Material`] is in its atlas.
#[derive(Debug, Clone, Copy)]
pub struct Materials([(TextureId, Rect); 3]);

impl Materials {
    pub(super) fn find(pictures: &Pictures) -> Option<Self> {
        let [iron, wax, parchment] =
            ["plate", "plate_red", "parchment"].map(|it| pictures.find(it));
        Some(Self([iron?, wax?, parchment?]))
    }

    pub fn plate(&self, material: Material, rect: Rect) -> Mesh {
        let (share, width) =
            if material == Material::Parchment { (0.14, 18.0) } else { (0.2, 13.0) };
        nine_slice(self.0[material as usize], rect, share, width, Color32::WHITE)
    }
}

/// A picture stretched over `rect`, but for a border that is `share` of it and `width` wide.
pub(super) fn nine_slice(
    (texture, whole): (TextureId, Rect),
    rect: Rect,
    share: f32,
    width: f32,
    color: Color32,
) -> Mesh {
    let inner = rect.shrink(width.min(rect.size().min_elem() / 2.0));
    let stops = [(rect.min, 0.0), (inner.min, share), (inner.max, 1.0 - share), (rect.max, 1.0)];
    let mut mesh = Mesh::with_texture(texture);
    for (down, v) in stops {
        for (across, u) in stops {
            let uv = whole.lerp_inside(vec2(u, v));
            mesh.vertices.push(Vertex { pos: pos2(across.x, down.y), uv, color });
        }
    }
    for first in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
        mesh.indices.extend([0, 1, 4, 4, 1, 5].map(|step| first + step));
    }
    mesh
}
