//! A phone and a desktop program in one group, through a relay of the trial's own.

use std::{
    env,
    io::{BufRead, BufReader, Lines},
    process::{ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    cuarto::BINARY_VARIABLE,
    net::{network::Process, relay},
    process::Run,
    web::{RELAY_VARIABLE, player::Player},
};

const RELAY: &str = "127.0.0.1:3340";
/// The desktop host stops after this much play, by when its bot is past the first Forge: with a
/// partner who only walks in a square, the stage takes it up to 400.
const SECONDS: u32 = 500;
const THUMB: [f64; 2] = [100.0, 600.0];
/// Reports are read for this long while the group is waited for.
const PATIENCE: Duration = Duration::from_secs(180);
const IN_ENGLISH: &str = "Object.defineProperties(navigator, \
    { language: { value: 'en' }, languages: { value: ['en'] } })";
const NOTE_COPIES: &str =
    "navigator.clipboard.writeText = async (text) => { window.copied = text }";

pub fn a_phone_joins_by_a_link_and_then_hosts(phone: &mut Player) -> Result<()> {
    let home = tempfile::tempdir()?;
    let program = env::var_os(RELAY_VARIABLE).context("no relay")?;
    let _relay = relay::start(Command::new(program), RELAY, home.path())?;
    phone.browser.before_each_page(&format!("{IN_ENGLISH}; {NOTE_COPIES}"));
    let first = as_guest(phone, &home)?;
    let second = as_host(phone, &home)?;

    let mut show = desktop(&home)?;
    let shown: Value = serde_json::from_str(&show.args(["profile", "show"]).read()?)?;
    let earned = [0, 1].map(|side| first[side] + second[side]);
    let saved = [shown["sangre"]["ash"].as_u64(), saved_number(phone, "ash")?];
    ensure!(saved == earned.map(Some), "they earned {earned:?} ash and have {saved:?}");
    ensure!(first.iter().all(|&ash| ash > 0), "a whole stage paid {first:?} ash");
    ensure!(
        saved_number(phone, "expeditions")? == Some(2),
        "the page counts its expeditions wrong"
    );
    Ok(())
}

/// Returns the ash that the desktop and the phone were paid.
fn as_guest(phone: &mut Player, home: &TempDir) -> Result<[u64; 2]> {
    let (relay, site) = (format!("relay={RELAY}"), format!("site={}", phone.url));
    let mut host = Sim::start(home, &["host=1", &relay, &site])?;
    phone.browser.open(host.next_line()?["link"].as_str().context("the host printed no link")?)?;
    phone.wait_for_the_game()?;
    wait_for(phone, "room-1-of-2")?;
    phone.photograph("group-guest")?;
    phone.press_label("Ready!")?;
    wait_for(phone, "stage-1")?;

    take_a_card(phone)?;
    let before = play_until(phone, |report| report["stats"]["level"].as_u64() >= Some(4))?;
    phone.browser.reload()?;
    phone.wait_for_the_game()?;
    let after = wait_for(phone, "stage-1")?;
    let [before, after] = [before, after].map(|it| (it["stats"]["seat"].clone(), weapons(&it)));
    ensure!(after.0 == 1 && after.1 >= before.1, "it had {before:?}, and came back to {after:?}");

    play_until(phone, |report| {
        place(report).starts_with("forge") && report["labels"]["Go down"].is_array()
    })?;
    phone.photograph("group-forge")?;
    // A chest's cards may come over the Forge, and take the press.
    let is_offered = |report: &Value| report["labels"]["Go down"].is_array();
    loop {
        let report = play_until(phone, |it| place(it) == "stage-2" || is_offered(it))?;
        let Ok(button) = serde_json::from_value(report["labels"]["Go down"].clone()) else { break };
        phone.press_at(button)?;
        phone.play_for(2.0)?;
    }
    let ended = play_until(phone, |report| place(report) == "room-host-left")?;
    agree(&host.end()?, &ended, &["stage", "kills", "level"])
}

fn as_host(phone: &mut Player, home: &TempDir) -> Result<[u64; 2]> {
    while phone.report()?["labels"]["Open a room"].is_null() {
        phone.play_for(1.0)?;
        phone.press_label("Back to camp")?;
        phone.play_for(1.0)?;
    }
    phone.press_label("Open a room")?;
    wait_for(phone, "room-1-of-1")?;
    phone.press_label("Link")?;
    phone.press_label("Copy the link")?;
    phone.photograph("group-link")?;
    phone.browser.wait_until("window.copied")?;
    let link = phone.browser.evaluate("copied")?.as_str().unwrap_or_default().to_owned();
    ensure!(link.starts_with(&format!("{}sangre/#", phone.url)), "it copies {link}");
    phone.press_label("Back to the room")?;

    let guest = Sim::start(home, &[&format!("join={link}")])?;
    wait_for(phone, "room-2-of-2")?;
    phone.photograph("group-host")?;
    phone.press_label("Descend")?;
    wait_for(phone, "stage-1")?;
    play_until(phone, |report| {
        report["stats"]["kills"].as_u64() > Some(30) && report["in_menu"] == false
    })?;
    phone.pause()?;
    for label in ["The expedition", "Abandon the expedition", "Abandon"] {
        phone.press_label(label)?;
    }
    let (ended, theirs) = (wait_for(phone, "results")?, guest.end()?);
    ensure!(ended["outcome"] == theirs["outcome"], "{ended} is not {theirs}");
    agree(&theirs, &ended, &["stage", "kills", "level", "ending"])
}

fn agree(desktop: &Value, phone: &Value, keys: &[&str]) -> Result<[u64; 2]> {
    let [desktop, phone] = [desktop, phone].map(|report| &report["stats"]);
    let differs = keys.iter().find(|&&key| desktop[key].is_null() || desktop[key] != phone[key]);
    ensure!(differs.is_none(), "{differs:?} differs between {desktop} and {phone}");
    println!("        both saw stage {} and {} kills", phone["stage"], phone["kills"]);
    Ok([desktop, phone].map(|stats| stats["ash"].as_u64().unwrap_or_default()))
}

/// Left alone, a hand would stay for 13 seconds.
fn take_a_card(phone: &mut Player) -> Result<()> {
    play_until(phone, |report| report["in_menu"] == true)?;
    phone.play_for(1.0)?;
    phone.photograph("group-stage")?;
    for _ in 0..4 {
        phone.accept()?;
        phone.play_for(1.5)?;
        if phone.report()?["in_menu"] == false {
            return Ok(());
        }
    }
    bail!("a tap takes no card")
}

/// Walks in a square by the thumb, and takes the first card of each hand.
fn play_until(phone: &mut Player, holds: impl Fn(&Value) -> bool) -> Result<Value> {
    for [right, down] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].into_iter().cycle() {
        let report = phone.report()?;
        if holds(&report) {
            return Ok(report);
        }
        let is_playing =
            ["stage", "forge", "halted"].iter().any(|it| place(&report).starts_with(it));
        ensure!(is_playing, "the expedition is over too soon: {report}");
        if report["in_menu"] == true {
            let focus = serde_json::from_value(report["focus"].clone()).ok();
            let card = focus.filter(|_| report["labels"]["Armourer"].is_null());
            card.map_or(Ok(()), |card| phone.press_at(card))?;
            phone.play_for(0.5)?;
        } else {
            phone.browser.touch(&[THUMB])?;
            phone.browser.touch(&[[THUMB[0] + 50.0 * right, THUMB[1] + 50.0 * down]])?;
            phone.play_for(1.5)?;
            phone.browser.touch(&[])?;
        }
    }
    unreachable!("a cycle has no end")
}

fn wait_for(phone: &mut Player, wanted: &str) -> Result<Value> {
    let began = Instant::now();
    loop {
        let report = phone.report()?;
        if place(&report) == wanted {
            return Ok(report);
        }
        ensure!(began.elapsed() < PATIENCE, "it never got to {wanted}: {report}");
    }
}

fn place(report: &Value) -> &str {
    report["stats"]["group"].as_str().unwrap_or_default()
}

/// The sum of their levels.
fn weapons(report: &Value) -> u64 {
    let held = report["stats"]["weapons"].as_array().into_iter().flatten();
    held.filter_map(|weapon| weapon[1].as_u64()).sum()
}

/// A field at the top of the page's Sangre save.
fn saved_number(phone: &mut Player, field: &str) -> Result<Option<u64>> {
    let save = phone.stored_file("cuarto/profiles/1/sangre.ron")?;
    let value = save.lines().find_map(|line| line.trim().strip_prefix(field)?.strip_prefix(": "));
    Ok(value.and_then(|value| value.trim_end_matches(',').parse().ok()))
}

fn desktop(home: &TempDir) -> Result<Command> {
    let mut command = Command::new(env::var_os(BINARY_VARIABLE).context("no desktop program")?);
    command.args(["--profile", "Ana", "--data-dir"]).arg(home.path());
    Ok(command)
}

/// The desktop program, played by its bot.
struct Sim {
    lines: Lines<BufReader<ChildStdout>>,
    process: Process,
}

impl Sim {
    fn start(home: &TempDir, sets: &[&str]) -> Result<Self> {
        let mut command = desktop(home)?;
        command.args(["sim", "sangre", "--seed", "6", "--seconds", &SECONDS.to_string()]);
        command.args(sets.iter().flat_map(|set| ["--set", set])).stdout(Stdio::piped());
        let mut process = Process(command.spawn()?);
        let lines = BufReader::new(process.0.stdout.take().context("no pipe")?).lines();
        Ok(Self { lines, process })
    }

    fn next_line(&mut self) -> Result<Value> {
        Ok(serde_json::from_str(&self.lines.next().context("the desktop program gave up")??)?)
    }

    /// Its report, once it has saved and gone.
    fn end(mut self) -> Result<Value> {
        let report = self.next_line()?;
        ensure!(self.process.0.wait()?.success(), "the desktop program failed");
        Ok(report)
    }
}
