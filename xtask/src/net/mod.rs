//! `cargo xtask nat`: two players, each behind a NAT of their own, meet by code through a relay.
//!
//! ```text
//! home 192.168.1.2 ── router 198.51.100.2 ──┐
//!                                           outside, with the relay and no route out
//! home 192.168.1.2 ── router 203.0.113.2 ───┘
//! ```

pub mod network;
pub mod relay;

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use self::network::{Network, Process};
use crate::{cuarto::Cuarto, process::Run, system, workspace::Workspace};

const STREETS: [&str; 2] = ["198.51.100", "203.0.113"];
const HOME: &str = "192.168.1";
/// Only what answers something sent from the home comes in.
const NAT: &str = "add table ip home
    add chain ip home out { type nat hook postrouting priority 100; }
    add rule ip home out oifname street masquerade
    add chain ip home through { type filter hook forward priority 0; }
    add rule ip home through iifname street ct state new drop";

#[derive(clap::Args)]
pub struct Options {
    /// The relay's program; by default `iroh-relay`, which is built if it is not on the path
    #[arg(long)]
    relay: Option<PathBuf>,
    /// Seconds of game time to play
    #[arg(long, default_value = "60")]
    seconds: u32,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    system::require(&[system::NAT])?;
    let relay = options.relay.clone().map_or_else(|| relay::program(workspace), Ok)?;
    let (cuarto, folder) = (Cuarto::build(workspace, None)?, tempfile::tempdir()?);
    let outside = Network::sealed()?;
    outside.run("echo 1 > /proc/sys/net/ipv4/ip_forward")?;
    let houses = [house(&outside, 0)?, house(&outside, 1)?];

    let address = format!("{}.1:3340", STREETS[0]);
    let _relay = relay::start(outside.command(relay), &address, folder.path())?;

    let play = |player: usize, set: &str| {
        let mut command = houses[player].1.command(cuarto.path());
        command.args(["sim", "sangre", "--seconds", &options.seconds.to_string(), "--data-dir"]);
        command.arg(folder.path().join(player.to_string()));
        command.args(["--set", &format!("relay=http://{address}"), "--set", set]);
        command
    };
    let mut host = Process(play(0, "host=1").stdout(Stdio::piped()).spawn()?);
    let mut lines = BufReader::new(host.0.stdout.take().context("the host has no output")?).lines();
    let mut next =
        || anyhow::Ok(serde_json::from_str::<Value>(&lines.next().context("the host gave up")??)?);
    let code = next()?["code"].as_str().context("the host printed no code")?.to_owned();
    let guest: Value = serde_json::from_str(&play(1, &format!("join={code}")).read()?)?;
    let (host, guest) = (summary(&next()?), summary(&guest));
    println!("{}", json!({ "code": code, "host": host, "guest": guest }));
    ensure!(host == guest, "the two did not see the same game");
    Ok(())
}

/// A router on one of the streets, and the home behind it.
fn house(outside: &Network, number: usize) -> Result<(Network, Network)> {
    let (router, home, street) = (outside.another()?, outside.another()?, STREETS[number]);
    outside.wire((&format!("house{number}"), street), (&router, "street"))?;
    router.wire(("home", HOME), (&home, "router"))?;
    home.run(&format!("ip route add default via {HOME}.1"))?;
    router.run(&format!("ip route add default via {street}.1"))?;
    router.run(&format!("echo 1 > /proc/sys/net/ipv4/ip_forward && nft '{NAT}'"))?;
    Ok((router, home))
}

fn summary(report: &Value) -> Value {
    let stats = &report["stats"];
    json!({ "outcome": report["outcome"], "stage": stats["stage"], "kills": stats["kills"] })
}
