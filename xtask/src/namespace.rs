//! Running a program where it can reach nothing but its own loopback.

use std::{ffi::OsStr, process::Command};

use anyhow::{Result, ensure};

use crate::{process::Run, system};

/// `program` in a new network namespace. Arguments added to the command go to it.
pub fn isolated(program: impl AsRef<OsStr>) -> Result<Command> {
    system::require(&[system::NAMESPACES])?;
    let enter = || {
        let mut unshare = Command::new("unshare");
        unshare.args(["--net", "--map-root-user", "sh", "-c"]);
        unshare.args([r#"PATH="$PATH:/sbin" ip link set lo up && exec "$@""#, "sh"]);
        unshare
    };
    ensure!(enter().arg("true").succeeds(), "this system lets no network namespace be made");
    let mut command = enter();
    command.arg(program);
    Ok(command)
}
