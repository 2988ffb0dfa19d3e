//! What both the HUD and the view draw with: the sprite sheets, and a pen that gathers meshes.

pub mod atlas;
pub mod pen;
