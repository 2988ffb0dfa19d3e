//! The Windows zip, as a player unpacks it, under Wine. The Linux program is the one to agree with.

mod command_line;
mod pc;
mod playing;
mod program;
