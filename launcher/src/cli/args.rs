//! The command line. Its names are a public interface.

use std::{env, path::PathBuf, process};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
    value_parser,
};
use shared::{host::Skill, locale::Lang, save::ProfileName, settings::Quality};

use super::alert::Alert;
use crate::{games, platform::window::Size, runtime::any_game::AnyGame};

/// A playroom with a cabinet for each game. With no command, opens the room.
#[derive(Parser)]
#[command(name = "cuarto", version, propagate_version = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play(Play),
    /// Let a bot play with no window, and print one JSON line a run
    Sim(Sim),
    /// Play a recording again, and fail if it ends differently
    Replay(Replay),
    /// Save a frame of a game or of the room as a PNG
    Shot(Shot),
    /// Measure a game's speed, or the room's, and print it as JSON
    Bench(Bench),
    /// Press things at random through menus and play, and report any trouble as JSON
    Soak(Soak),
    /// Print a game's content and --set keys as JSON
    List {
        #[arg(value_name = "GAME", value_parser = subject())]
        subject: Subject,
    },
    /// Check a Tiled map for Paranoid Pedro
    #[cfg(feature = "pedro")]
    Map { file: PathBuf },
    /// Manage profiles
    #[command(subcommand)]
    Profile(ProfileCommand),
}

#[derive(Args)]
pub struct Play {
    #[arg(value_parser = game())]
    pub game: &'static dyn AnyGame,
    /// Watch a bot play
    #[arg(long, value_parser = bot())]
    pub bot: Option<Skill>,
    /// Run this many times faster
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(0.05, 1000.0))]
    pub speed: f64,
    /// Keep a recording in this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sim {
    #[arg(value_parser = game())]
    pub game: &'static dyn AnyGame,
    /// Who plays
    #[arg(long, default_value = "good", value_parser = bot())]
    pub bot: Skill,
    /// Run k, from 0, uses the seed plus k
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// Stop after this much game time [default: the game's own cap]
    #[arg(long, value_name = "S", value_parser = within(0.0, 1e7))]
    pub seconds: Option<f64>,
    /// Keep a recording in this file; later runs add -1, -2... to its name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Replay {
    pub file: PathBuf,
    /// Show it in a window
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args)]
pub struct Shot {
    #[arg(value_name = "GAME", value_parser = subject())]
    pub subject: Subject,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Who plays [default: good, or nobody with --set screen]
    #[arg(long, value_parser = bot())]
    pub bot: Option<Skill>,
    /// Game time before the frame [default: 10, or 1 with --set screen]
    #[arg(long, value_name = "S", value_parser = within(0.0, 1e7))]
    pub seconds: Option<f64>,
    /// Save so many frames, a tenth of a second apart, in rows of eight
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub frames: u8,
    /// Draw it as for a finger: with touch controls, and laid out for a phone if it is small
    #[arg(long)]
    pub touch: bool,
}

#[derive(Args)]
pub struct Bench {
    #[arg(value_name = "GAME", value_parser = subject())]
    pub subject: Subject,
    /// Save the measured frame as a PNG
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Soak {
    /// With `room`, every game in turn
    #[arg(value_name = "GAME", value_parser = subject())]
    pub subject: Subject,
    /// Stop after this much real time
    #[arg(long, value_name = "S", default_value = "60", value_parser = within(1.0, 600.0))]
    pub seconds: f64,
}

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// Print the name of each profile
    List,
    /// Print the progress of --profile, or of the one last picked, as one JSON line
    Show,
    /// Write the profile of --profile, or the one last picked, to a file
    Export { file: PathBuf },
    /// Add an exported profile, under its own name or that of --profile
    Import {
        file: PathBuf,
        /// Replace a profile of the same name, after backing it up
        #[arg(long)]
        replace: bool,
        /// Add the progress to a profile of the same name, after backing it up
        #[arg(long, conflicts_with = "replace")]
        merge: bool,
    },
}

#[derive(Args, Default)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Decides all chance [default: 1, or a new one each time in a window]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Choose a mode, a screen, a data folder...; `list` names the keys
    #[arg(long = "set", global = true, value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub sets: Vec<(String, String)>,
    /// Load and save this profile, making it if it is new
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<ProfileName>,
    /// Keep saves, settings and logs here
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language, such as es or en, for this run only
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<Lang>,
    /// The window or picture, in pixels [default: 1280x720]
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<Size>,
    /// The graphics quality, for this run only
    #[arg(long, global = true, value_name = "low|medium|high")]
    pub quality: Option<Quality>,
}

/// A game, or the room itself.
#[derive(Clone, Copy)]
pub enum Subject {
    Room,
    Game(&'static dyn AnyGame),
}

/// Exits with 2 on a mistake, after listing what would have been valid.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            Alert::BadArguments.show(&error.render().to_string());
        }
        if !matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand) {
            error.exit();
        }
        eprintln!("{}{}", error.render(), valid_words());
        process::exit(2)
    })
}

/// The commands and flags that may follow the command that was typed.
fn valid_words() -> String {
    let mut root = Cli::command();
    root.build();
    let command = env::args_os()
        .skip(1)
        .fold(&root, |command, word| command.find_subcommand(word).unwrap_or(command));
    let flags = command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?)));
    let flags = format!("valid flags: {}", flags.collect::<Vec<_>>().join(", "));
    let commands: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
    if commands.is_empty() {
        return flags;
    }
    format!("valid commands: {}\n{flags}", commands.join(", "))
}

fn game() -> impl TypedValueParser<Value = &'static dyn AnyGame> {
    PossibleValuesParser::new(games::ids()).try_map(|id| games::find(&id).ok_or("no such game"))
}

fn subject() -> impl TypedValueParser<Value = Subject> {
    PossibleValuesParser::new(games::ids().chain(["room"]))
        .map(|id| games::find(&id).map_or(Subject::Room, Subject::Game))
}

fn bot() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(["good", "novice", "idle", "masher"]).map(|name| {
        match name.as_str() {
            "good" => Skill::Good,
            "novice" => Skill::Novice,
            "masher" => Skill::Masher,
            _ => Skill::Idle,
        }
    })
}

fn within(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("valid values: {min} to {max}"))
    }
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE; `list` names the keys")?;
    Ok((key.to_owned(), value.to_owned()))
}
