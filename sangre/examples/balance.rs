//! What `cargo xtask balance sangre` and `cargo xtask career sangre` start.

fn main() -> std::process::ExitCode {
    sangre::balance::main()
}
