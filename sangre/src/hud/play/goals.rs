//! The top of the HUD: the stage's progress, its two objectives, and the great foe or the bell.

use egui::{Color32, Rect, pos2, vec2};

use crate::{
    data::{Data, Mode},
    hud::{
        layout::Cut,
        pen::{Pen, Style},
        theme::{ASH, BLOOD, BONE, GOLD, SOOT, STEEL, WOUND},
    },
    state::{Affix, Bell, Expedition, Goal, Rank},
};

pub const HEIGHT: f32 = 56.0;

pub fn draw(pen: &mut Pen, rect: Rect, expedition: &Expedition) {
    let stage = &expedition.stage;
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(12.0, 8.0));
    let mut top = inside.cut_top(15.0);
    let number = ("stage", stage.number.into());
    let name = match expedition.last_stage() {
        _ if expedition.plan.mode == Mode::Tutorial => pen.texts.get("stage-tutorial"),
        Some(last) => pen.texts.with("stage-of", &[number, ("stages", last.into())]),
        None => pen.texts.with("stage", &[number]),
    };
    pen.text(top.cut_left(78.0), Style::title(12.0, GOLD).left(), &name);
    let end = top.cut_right(14.0);
    let bar = top.shrink2(vec2(0.0, 3.0));
    pen.bar(bar, stage.bar, GOLD);
    for mark in &stage.wave_marks {
        pen.diamond(
            pos2(bar.left() + bar.width() * mark, bar.center().y),
            6.5,
            WOUND.lerp_to_gamma(BLOOD, 0.6),
        );
    }
    pen.picture("skull", end.expand(4.0).square(), Color32::WHITE);

    let (main, secondary) = (inside.column(0, 2), inside.column(1, 2));
    let key = format!("objective-{}", stage.objective.kind.key());
    goal(pen, main, &key, &stage.objective, Color32::from_rgb(168, 74, 22));
    let side_key = format!("secondary-{}", stage.secondary.kind.key());
    goal(pen, secondary, &side_key, &stage.secondary, Color32::from_rgb(44, 96, 132));
    super::explain(pen, main, &key, &format!("{key}-hint"));
    super::explain(pen, secondary, &side_key, "help-secondary");
}

fn goal<K>(pen: &Pen, rect: Rect, key: &str, goal: &Goal<K>, colour: Color32) {
    pen.bar(
        rect,
        goal.share(),
        if goal.is_done() { Color32::from_rgb(46, 120, 52) } else { colour },
    );
    let count = match goal.needed {
        _ if goal.failed => pen.texts.get("goal-failed"),
        100 => format!("{} %", goal.done),
        needed => format!("{}/{needed}", goal.done.min(needed)),
    };
    let mut inside = rect.shrink2(vec2(5.0, 0.0));
    let taken = pen.text(
        inside,
        Style::title(12.0, if goal.failed { WOUND } else { BONE }).right(),
        &count,
    );
    inside.cut_right(taken.width());
    pen.label(inside, Style::text(14.0, BONE).left(), key);
}

pub fn draw_bell(pen: &Pen, rect: Rect, expedition: &Expedition) {
    // The tutorial's bell waits for ever.
    let counts = |bell: &&Bell| bell.leaving > 0.0 || expedition.plan.mode != Mode::Tutorial;
    if let Some(bell) = expedition.stage.bell.as_ref().filter(counts) {
        let colour = if bell.seconds_left <= 10.0 { WOUND } else { GOLD };
        let key = if bell.leaving > 0.0 { "bell-leaving" } else { "bell-countdown" };
        let text = pen.texts.with(key, &[("seconds", (bell.seconds_left.ceil() as u32).into())]);
        pen.band(rect, SOOT.gamma_multiply(0.75));
        pen.text(rect.shrink2(vec2(20.0, 2.0)), Style::title(20.0, colour), &text);
    }
}

pub fn draw_foe(pen: &Pen, mut rect: Rect, data: &Data, expedition: &Expedition) {
    let stage = &expedition.stage;
    let foes = stage.enemies.iter().filter(|enemy| enemy.rank >= Rank::Guardian);
    let Some(foe) = foes.max_by_key(|enemy| enemy.rank) else { return };
    let kind = &data.enemies[foe.kind];
    let mut words = vec![pen.texts.get(&format!("enemy-{}", kind.id))];
    let affixes = Affix::ALL.into_iter().filter(|&affix| foe.has(affix));
    words.extend(affixes.map(|affix| pen.texts.get(&format!("affix-{}", affix.key()))));
    if foe.warded {
        let brood = stage.enemies.iter().filter(|enemy| enemy.is_brood()).count();
        words.push(pen.texts.with("foe-warded", &[("brood", brood.into())]));
    } else if stage.impatience > 0 {
        words.push(pen.texts.with("impatience", &[("points", stage.impatience.into())]));
    }
    pen.band(rect.expand2(vec2(8.0, 2.0)), SOOT.gamma_multiply(0.6));
    let bar = rect.cut_bottom(11.0).shrink2(vec2(6.0, 0.0));
    pen.text(rect.expand2(vec2(0.0, 2.0)), Style::title(14.0, BONE), &words.join(" · "));
    pen.bar(bar, foe.life / foe.max_life, if foe.warded { ASH } else { BLOOD });
    pen.bar_fill(bar.with_max_y(bar.top() + 4.0), foe.shield / foe.max_life, STEEL);
    for phase in &kind.phases {
        pen.diamond(pos2(bar.left() + bar.width() * phase, bar.center().y), 5.0, BONE);
    }
}
