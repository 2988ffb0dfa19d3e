//! Paranoid Pedro: a hand-drawn action and stealth platformer.
