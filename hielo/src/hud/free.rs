//! The list of free pools, and the results of one.

use egui::{Align2, Rect, vec2};

use super::{
    ending::{buttons, figures, panel},
    pictures::Icon,
    skin::{
        Canvas, LEMON, NAVY, PALE, SLATE, WATER, WHITE, clock, cut_bottom, cut_right, cut_top,
        grid, heavy, plain,
    },
};
use crate::{data::FreePool, game::FreeRun, meta::Record, rules::Command};

const POOLS_A_PAGE: usize = 6;

pub(super) fn list(canvas: &Canvas, page: &mut usize) -> Option<Command> {
    let is_upright = canvas.is_upright();
    let mut room = canvas.sheet(if is_upright { vec2(420.0, 680.0) } else { vec2(760.0, 480.0) });
    let head = canvas.head(&mut room, 42.0);
    // On a phone's side the numbered pools are beside the rest.
    let beside = canvas.is_sideways().then(|| {
        let width = room.width() - 250.0;
        cut_right(&mut room, width).with_min_x(room.right() + 10.0)
    });
    let title = canvas.say("free-pools");
    canvas.text(
        head.left_center() + vec2(4.0, -3.0),
        Align2::LEFT_CENTER,
        &title,
        heavy(canvas.layout().pick(28.0, 24.0, 28.0), NAVY),
    );
    let about = cut_top(&mut room, canvas.layout().pick(30.0, 46.0, 90.0)).shrink2(vec2(4.0, 2.0));
    canvas.text_in(about, Align2::LEFT_TOP, &canvas.say("free-pools-about"), plain(15.0, SLATE));
    let foot = cut_bottom(&mut room, 12.0 + canvas.layout().target(38.0));
    let today = cut_top(&mut room, 104.0);
    let today = (today.with_max_y(today.bottom() - 12.0), FreePool::of_the_day(canvas.frame.now));
    let numbers = (*page * POOLS_A_PAGE + 1..).map(|number| FreePool::Numbered(number as u64));
    let cards = grid(beside.unwrap_or(room), canvas.layout().pick(3, 2, 2), POOLS_A_PAGE, 10.0)
        .zip(numbers);
    let mut command = None;
    for (slot, (rect, pool)) in [today].into_iter().chain(cards).enumerate() {
        command = command.or(card(canvas, slot, rect, pool).then_some(Command::Start(pool)));
    }
    let (left, right) = foot.with_min_y(foot.top() + 12.0).split_left_right_at_fraction(0.5);
    if canvas.icon_button("earlier", left.shrink2(vec2(5.0, 0.0)), Icon::Minus, false) {
        *page = page.saturating_sub(1);
    }
    if canvas.icon_button("later", right.shrink2(vec2(5.0, 0.0)), Icon::Plus, false) {
        *page += 1;
    }
    command.or(canvas.close_button(head).then_some(Command::Title))
}

pub(super) fn name(canvas: &Canvas, pool: FreePool) -> String {
    match pool {
        FreePool::Daily(_) => canvas.say("pool-daily"),
        FreePool::Numbered(number) => {
            canvas.say_with("pool-numbered", &[("number", number.to_string())])
        }
    }
}

/// A pool that has been melted under par is yellow. Says whether it was pressed.
fn card(canvas: &Canvas, slot: usize, rect: Rect, pool: FreePool) -> bool {
    let (recipe, record) = (canvas.game.story_data().recipe(pool), canvas.game.record(pool));
    let is_beaten = record.is_some_and(|record| record.seconds() <= recipe.par.into());
    let response = canvas.card(("pool", slot), rect, if is_beaten { LEMON } else { WHITE }, PALE);
    let mut room = rect.shrink2(vec2(10.0, 6.0));
    canvas.text_in(
        cut_top(&mut room, 26.0),
        Align2::CENTER_CENTER,
        &name(canvas, pool),
        heavy(18.0, NAVY),
    );
    let mut times = format!("{} {}", canvas.say("par"), clock(recipe.par.into()));
    if let Some(record) = record {
        times += &format!(" · {} {}", canvas.say("record"), clock(record.seconds()));
    }
    canvas.text_in(cut_bottom(&mut room, 22.0), Align2::CENTER_CENTER, &times, plain(14.0, SLATE));
    for (index, &(kind, _)) in recipe.ice.iter().enumerate() {
        let aside = index as f32 - (recipe.ice.len() - 1) as f32 / 2.0;
        canvas.icon(kind.into(), room.center() + vec2(aside * 38.0, 0.0), 28.0, WATER);
    }
    response.clicked()
}

pub(super) fn results(canvas: &Canvas, run: &FreeRun) -> Option<Command> {
    let title = match run.result {
        Some(result) if result.seconds() <= run.par.into() => "results-under-par",
        Some(_) => "results-melted",
        None => "results-given-up",
    };
    let mut about = name(canvas, run.pool);
    if run.result.is_some_and(|result| run.to_beat.is_none_or(|best| result < best)) {
        about += &format!("\n{}", canvas.say("results-record"));
    }
    let (room, foot) =
        panel(canvas, [410.0, canvas.layout().pick(150.0, 162.0, 162.0)], title, &about);
    let time = |record: Option<Record>| record.map_or("–".to_owned(), |it| clock(it.seconds()));
    let trips = run.result.map_or(canvas.game.world().tally.trips, |result| result.trips);
    let rows = [
        (Icon::Snowflake, "figure-time", time(run.result)),
        (Icon::Jet, "par", clock(run.par.into())),
        (Icon::Gem, "record", time(canvas.game.record(run.pool))),
        (Icon::Lift, "figure-trips", canvas.number(trips)),
    ];
    figures(canvas, room, &rows);
    let choices = [
        ("again", Command::Start(run.pool)),
        ("free-pools", Command::Pools),
        ("leave", Command::Leave),
    ];
    buttons(canvas, foot, &choices)
}
