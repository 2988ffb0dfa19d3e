//! Sangre y Ceniza: a dark horde survivor.

pub mod sim;
