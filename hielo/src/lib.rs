//! Hielo: melt a frozen swimming pool.
