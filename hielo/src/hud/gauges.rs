//! The figures that stay on the screen during play.

use egui::{Align2, Color32, Rect, pos2, vec2};

use super::{
    free, heat_colour,
    news::News,
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, LEMON, PALE, VIOLET, WHITE, clock, grid, heavy},
};
use crate::{
    controls::Action,
    data::Upgrade,
    pool::{ICE_TOP, TICKS_PER_SECOND},
    rules::{Gun, Place, Tanks},
};

const MARGIN: f32 = 10.0;
/// The room that the pause button takes from the top right corner.
const PAUSE_ROOM: f32 = 50.0;

/// Gives the part of the screen that is left below the top panels.
pub(super) fn draw(canvas: &Canvas, news: &News) -> Rect {
    let room = canvas.screen.shrink(MARGIN);
    let top = room.with_max_x(room.right() - if canvas.frame.touch { PAUSE_ROOM } else { 0.0 });
    let place = |anchor: Align2, size, room| anchor.align_size_within_rect(size, room);
    let purse = place(Align2::RIGHT_TOP, vec2(108.0, 58.0), top);
    let (module, tools, columns) = if canvas.is_upright() {
        let module = place(Align2::LEFT_TOP, vec2(top.width() - 114.0, 58.0), top);
        (module, Rect::from_min_size(room.min + vec2(0.0, 64.0), vec2(room.width(), 62.0)), 2)
    } else {
        let corner = if canvas.frame.touch { Align2::LEFT_TOP } else { Align2::LEFT_BOTTOM };
        let between = if canvas.is_sideways() {
            room.with_min_x(room.left() + 232.0).with_max_x(purse.left() - 6.0)
        } else {
            room
        };
        (
            place(Align2::CENTER_TOP, vec2(290.0, 58.0), between),
            place(corner, vec2(226.0, 116.0), room),
            1,
        )
    };
    for panel in [module, tools, purse] {
        canvas.fill(panel, 14.0, GLASS);
    }
    progress(canvas, module.shrink2(vec2(11.0, 5.0)));
    money_and_depth(canvas, news, purse.shrink2(vec2(9.0, 6.0)));
    let rows =
        grid(tools.shrink2(vec2(8.0, 6.0)), columns, 4, if columns == 1 { 0.0 } else { 5.0 });
    for (row, gauge) in rows.zip([hot_tank, vacuum_tank, jet, hose]) {
        gauge(canvas, row);
    }
    if !canvas.frame.touch {
        belt(canvas, room);
    }
    let free =
        room.with_min_y(if canvas.is_upright() { tools.bottom() } else { module.bottom() } + 8.0);
    if canvas.is_sideways() { free.with_min_x(tools.right() + 6.0) } else { free }
}

fn progress(canvas: &Canvas, room: Rect) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let done = 1.0 - world.share_left(data);
    let percent = canvas.percent(format_args!("{:.1}", (done * 1000.0).floor() / 10.0));
    let line = room.top() + 10.0;
    let figure =
        canvas.text(pos2(room.right(), line), Align2::RIGHT_CENTER, &percent, heavy(15.0, WHITE));
    let name = match canvas.game.free_run() {
        Some(run) => free::name(canvas, run.pool),
        None => {
            let name = canvas.say(&format!("module-{}", world.open_module(data).id));
            format!("{} · {name}", world.module + 1)
        }
    };
    let title = Rect::from_x_y_ranges(room.left()..=figure.left() - 4.0, line - 9.0..=line + 9.0);
    canvas.text_in(title, Align2::LEFT_CENTER, &name, heavy(14.0, WHITE));
    let colour = if world.in_last_stretch(data) { LEMON } else { AQUA };
    canvas.bar(
        Rect::from_min_size(pos2(room.left(), line + 11.0), vec2(room.width(), 7.0)),
        done,
        colour,
    );
    if let Some(run) = canvas.game.free_run() {
        let (seconds, par) = (world.ticks / u64::from(TICKS_PER_SECOND), run.par.into());
        let times = format!("{}  ·  {} {}", clock(seconds), canvas.say("par"), clock(par));
        let style = heavy(13.0, if seconds <= par { LEMON } else { PALE });
        canvas.text(room.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_CENTER, &times, style);
        return;
    }
    let icons = [Icon::Fish, Icon::Bone, Icon::Gem, Icon::Suitcase];
    for (index, (icon, left)) in icons.into_iter().zip(world.finds_left()).enumerate() {
        let at = pos2(room.center().x + (index as f32 - 1.5) * 42.0 - 8.0, room.bottom() - 8.0);
        let colour = if left == 0 { PALE.gamma_multiply(0.5) } else { PALE };
        canvas.icon(icon, at, 17.0, colour);
        canvas.text(
            at + vec2(12.0, 0.0),
            Align2::LEFT_CENTER,
            &left.to_string(),
            heavy(12.0, colour),
        );
    }
}

/// The gadgets, in the bottom right corner, with a pip for each charge.
fn belt(canvas: &Canvas, room: Rect) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let tools = &world.stock.tools;
    if tools.is_empty() {
        return;
    }
    let size = vec2((44.0 * tools.len() as f32 + 8.0).max(76.0), 72.0);
    let panel = Align2::RIGHT_BOTTOM.align_size_within_rect(size, room);
    canvas.fill(panel, 14.0, GLASS);
    let (slots, keys) = panel.shrink(4.0).split_top_bottom_at_y(panel.bottom() - 20.0);
    for (slot, &tool) in grid(slots, tools.len(), tools.len(), 0.0).zip(tools) {
        let (is_held, left) = (world.belt.held == Some(tool), world.charges(tool, data));
        let colour = if is_held { LEMON } else { PALE };
        if is_held {
            canvas.outline(slot.shrink(2.0), 10.0, 1.5, LEMON);
        }
        let dimmed = |is_lit| if is_lit { colour } else { colour.gamma_multiply(0.3) };
        canvas.icon(tool.into(), slot.center() - vec2(0.0, 5.0), 26.0, dimmed(left > 0));
        let all = data.tools.of(tool).charges;
        for pip in 0..all {
            let aside = (f32::from(pip) - f32::from(all - 1) / 2.0) * 8.0;
            canvas.ui.painter().circle_filled(
                slot.center_bottom() + vec2(aside, -9.0),
                2.6,
                dimmed(pip < left),
            );
        }
    }
    let label = |action| format!("[{}]", canvas.frame.prompts.label(action));
    let mut text = label(Action::Gadget);
    if tools.len() > 1 {
        text += &format!("   {} »", label(Action::NextGadget));
    }
    canvas.text_in(keys, Align2::CENTER_CENTER, &text, heavy(11.0, PALE));
}

fn money_and_depth(canvas: &Canvas, news: &News, room: Rect) {
    let depth = (ICE_TOP - canvas.game.world().player.feet.y).max(0.0);
    let lines = [
        (Icon::Drop, canvas.number(news.money(canvas.game)), heavy(17.0, WHITE), AQUA),
        (Icon::Depth, format!("{} m", canvas.decimal(depth)), heavy(13.0, PALE), PALE),
    ];
    for (row, (icon, text, style, colour)) in grid(room, 1, 2, 0.0).zip(lines) {
        canvas.icon(icon, row.left_center() + vec2(8.0, 0.0), 19.0, colour);
        canvas.text(row.right_center(), Align2::RIGHT_CENTER, &text, style);
    }
}

/// Draws a gauge's icon and figure, and gives the room for its bar.
fn frame_gauge(canvas: &Canvas, row: Rect, icon: Icon, figure: &str, colour: Color32) -> Rect {
    canvas.icon(icon, row.left_center() + vec2(10.0, 0.0), 21.0, colour);
    canvas.text(
        row.right_center() - vec2(2.0, 0.0),
        Align2::RIGHT_CENTER,
        figure,
        heavy(13.0, WHITE),
    );
    Rect::from_x_y_ranges(
        row.left() + 26.0..=row.right() - 50.0,
        row.center().y - 5.0..=row.center().y + 5.0,
    )
}

fn alarm(canvas: &Canvas, row: Rect) {
    canvas.fill(row.expand2(vec2(3.0, 0.0)), 10.0, VIOLET.gamma_multiply(canvas.pulse(2.0)));
}

/// How full the hot tank and the vacuum tank are.
pub(super) fn tank_shares(canvas: &Canvas) -> [f32; 2] {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    [
        world.tanks.hot as f32 / Tanks::hot_size(&world.stock, data).max(1) as f32,
        1.0 - world.room(data) as f32 / Tanks::vacuum_size(&world.stock, data).max(1) as f32,
    ]
}

fn hot_tank(canvas: &Canvas, row: Rect) {
    let hot = canvas.game.world().tanks.hot;
    if hot == 0 {
        alarm(canvas, row);
    }
    let figure = format!("{} s", hot.div_ceil(TICKS_PER_SECOND));
    canvas.bar(
        frame_gauge(canvas, row, Icon::HotTank, &figure, LEMON),
        tank_shares(canvas)[0],
        LEMON,
    );
}

fn vacuum_tank(canvas: &Canvas, row: Rect) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    if world.room(data) == 0 {
        alarm(canvas, row);
    }
    let share = tank_shares(canvas)[1];
    let bar =
        frame_gauge(canvas, row, Icon::VacuumTank, &canvas.percent((share * 100.0) as u32), AQUA);
    canvas.bar(bar, share, AQUA);
    let cargo =
        share - world.tanks.water as f32 / Tanks::vacuum_size(&world.stock, data).max(1) as f32;
    if !world.tanks.cargo.is_empty() {
        canvas.fill(
            bar.with_max_x(bar.left() + (bar.width() * cargo).max(bar.height())),
            5.0,
            WHITE,
        );
    }
}

/// A bar for each width, and the more the hotter, as the thermometer beside them says.
fn heat_bars(gun: &Gun) -> usize {
    usize::from(Gun::WIDEST.saturating_sub(gun.width)) + 1
}

fn jet(canvas: &Canvas, row: Rect) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let [red, green, blue] = heat_colour(world.gun.heat(&world.stock, data));
    let colour = Color32::from_rgb(red, green, blue);
    let figure = format!("{:.0} °C", world.gun.temperature(&world.stock, data));
    let steps = usize::from(Gun::WIDEST) + 1;
    let room = frame_gauge(canvas, row, Icon::Thermometer, &figure, colour);
    for (step, cell) in grid(room, steps, steps, 3.0).enumerate() {
        let lit = if step < heat_bars(&world.gun) { colour } else { Color32::from_white_alpha(36) };
        canvas.fill(
            Rect::from_center_size(cell.center(), vec2(cell.width(), 4.0 + 2.2 * step as f32)),
            2.0,
            lit,
        );
    }
}

fn hose(canvas: &Canvas, row: Rect) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let length = world.stock.value(Upgrade::Hose, data);
    let left = if matches!(world.player.place, Place::Deck | Place::Riding) {
        length
    } else {
        world.hose_left(data)
    };
    if world.hose.is_taut {
        alarm(canvas, row);
    }
    let figure = format!("{} m", canvas.decimal(left));
    canvas.bar(frame_gauge(canvas, row, Icon::Hose, &figure, PALE), left / length, PALE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Working;

    #[test]
    fn the_thermometer_is_full_for_the_boiling_jet() {
        let bars = |width| heat_bars(&Gun { width, working: Working::Not });
        assert_eq!([0, 1, Gun::WIDEST].map(bars), [7, 6, 1]);
    }
}
