//! Sangre y Ceniza: a dark horde survivor.
