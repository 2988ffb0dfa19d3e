//! The launcher and every game's view, driven as a player drives them but with no window.

mod assists;
mod browser;
mod controls;
mod crashes;
mod fingers;
mod front_page;
#[cfg(feature = "guardianes")]
mod guardianes;
#[cfg(feature = "hielo")]
mod hielo;
mod menus;
mod play;
mod player;
#[cfg(all(feature = "guardianes", feature = "hielo", feature = "pedro", feature = "sangre"))]
mod progress;
mod recordings;
#[cfg(all(feature = "guardianes", feature = "hielo", feature = "pedro", feature = "sangre"))]
mod room;
#[cfg(feature = "sangre")]
mod sangre;
mod saves;
#[cfg(feature = "sangre")]
mod scenery;
mod screens;
mod seats;
mod sofa;
mod touch;
mod toy;
