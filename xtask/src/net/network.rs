//! Network namespaces that several programs share, and wires between them. None has a way out.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{namespace, process::Run};

/// It holds its namespace open until its input closes, which is when this program ends at the latest.
const KEEPER: &str = "PATH=$PATH:/sbin ip link set lo up && echo up && exec cat";

/// It is killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Network(Process);

impl Network {
    /// With loopback alone.
    pub fn sealed() -> Result<Self> {
        Self::kept_by(&mut namespace::isolated("sh")?)
    }

    /// One more, which can be wired to this one.
    pub fn another(&self) -> Result<Self> {
        Self::kept_by(self.command("unshare").args(["--net", "sh"]))
    }

    fn kept_by(shell: &mut Command) -> Result<Self> {
        shell.args(["-c", KEEPER]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut keeper, mut line) = (Process(shell.spawn()?), String::new());
        BufReader::new(keeper.0.stdout.take().context("no pipe")?).read_line(&mut line)?;
        ensure!(line.trim() == "up", "cannot make a network namespace");
        Ok(Self(keeper))
    }

    /// The words that go before a program's, to run it in here.
    pub fn entrance(&self) -> String {
        format!("nsenter --target {} --user --net --preserve-credentials", self.0.0.id())
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(self.entrance().split(' ').skip(1)).arg(program);
        command
    }

    pub fn run(&self, script: &str) -> Result<()> {
        self.command("sh").args(["-c", &format!("PATH=$PATH:/sbin; {script}")]).run()
    }

    /// Joins two, each by a device of the name given. In `subnet` this is 1, and the other 2.
    pub fn wire(
        &self,
        (device, subnet): (&str, &str),
        (other, its_device): (&Self, &str),
    ) -> Result<()> {
        let pid = other.0.0.id();
        self.run(&format!(
            "ip link add name {device} type veth peer name {its_device} netns {pid}"
        ))?;
        [(self, device, 1), (other, its_device, 2)].into_iter().try_for_each(
            |(end, device, host)| {
                end.run(&format!(
                    "ip addr add {subnet}.{host}/24 dev {device} && ip link set dev {device} up"
                ))
            },
        )
    }
}
