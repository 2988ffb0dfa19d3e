//! The workshop: a shelf of bones under the view of the skeleton.

use egui::{Align2, vec2};

use super::{
    pictures::Icon,
    skin::{Canvas, FROST, LEMON, NAVY, PALE, SLATE, WATER, WHITE, cut_top, grid, heavy, plain},
};
use crate::{
    data::Find,
    rules::{Command, Stock},
};

pub(super) fn draw(canvas: &Canvas) -> Option<Command> {
    let (stock, kinds) = (&canvas.game.world().stock, &canvas.game.data().kinds);
    let (count, is_upright) = (kinds.bones.len(), canvas.is_upright());
    let size = canvas.layout().pick(
        vec2(860.0, 132.0),
        vec2(344.0, 204.0),
        vec2((canvas.screen.width() - 16.0).min(860.0), 122.0),
    );
    let panel = Align2::CENTER_BOTTOM.align_size_within_rect(size, canvas.screen.shrink(8.0));
    canvas.fill(panel, 20.0, FROST);
    let mut room = panel.shrink(12.0);
    let head = cut_top(&mut room, canvas.layout().pick(50.0, 36.0, 54.0));
    let line = head.left_top() + vec2(4.0, 18.0);
    let title = canvas.text(line, Align2::LEFT_CENTER, &canvas.say("workshop"), heavy(24.0, NAVY));
    let tally = format!("{} / {count}", stock.mounted.len());
    canvas.text(
        title.right_center() + vec2(14.0, 1.0),
        Align2::LEFT_CENTER,
        &tally,
        heavy(18.0, WATER),
    );
    let buttons =
        if is_upright { cut_top(&mut room, 54.0) } else { head.with_min_x(head.right() - 380.0) };
    let cells = grid(room, if is_upright { count.div_ceil(2) } else { count }, count, 4.0);
    for (cell, id) in cells.zip(kinds.bone_ids()) {
        // A missing bone gives nothing of the animal away.
        if stock.has(Find::Bone(id)) {
            canvas.fill(cell, 10.0, if stock.mounted.contains(&id) { WATER } else { LEMON });
            canvas.picture(Find::Bone(id), cell.center(), cell.size().min_elem() - 2.0, WHITE);
        } else {
            canvas.fill(cell, 10.0, PALE);
            canvas.icon(Icon::Bone, cell.center(), 20.0, SLATE);
        }
    }
    let (left, right) = buttons
        .with_max_y(buttons.top() + canvas.layout().target(38.0))
        .split_left_right_at_fraction(0.64);
    let left = left.with_max_x(left.right() - 10.0);
    if awaits_bones(stock, count) {
        canvas.text_in(left, Align2::LEFT_CENTER, &canvas.say("workshop-about"), plain(14.0, NAVY));
    }
    let mounts = !stock.bones.is_empty() && canvas.button("mount", left, true);
    let closes = canvas.button("close", right, false);
    mounts.then_some(Command::Mount).or(closes.then_some(Command::Play))
}

/// Whether there is nothing to mount, and the fossil still lacks some of its `count` bones.
fn awaits_bones(stock: &Stock, count: usize) -> bool {
    stock.bones.is_empty() && stock.mounted.len() < count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::BoneId;

    #[test]
    fn it_asks_for_bones_only_with_none_to_mount_and_some_to_find() {
        let mut stock = Stock::default();
        assert!(awaits_bones(&stock, 2));
        stock.bones.insert(BoneId("jaw".parse().unwrap()));
        assert!(!awaits_bones(&stock, 2));
        stock.mounted = std::mem::take(&mut stock.bones);
        assert!(awaits_bones(&stock, 2) && !awaits_bones(&stock, 1));
    }
}
