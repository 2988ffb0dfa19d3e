//! How a game dresses the launcher's menus while it is played.

use std::rc::Rc;

use egui::{Color32, Rect, Shape};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Panel,
    /// Behind a panel's title.
    Banner,
    Button,
    FocusedButton,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "no other game has one"))]
pub struct MenuTheme {
    /// Font families of the game's.
    pub body_font: &'static str,
    pub heading_font: &'static str,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub warning: Color32,
    /// The title, on its banner.
    pub title: Color32,
    /// Over the game, and in the trough of a bar.
    pub shade: Color32,
    pub surface: Rc<dyn Fn(Surface, Rect) -> Shape>,
}
