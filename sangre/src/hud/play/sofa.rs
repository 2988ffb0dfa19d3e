//! The HUD of a stage for several players at one machine: what they share along the top, and a panel
//! for each along the foot.

use egui::{Rect, Vec2, vec2};
use shared::{
    host::Frame,
    input::{Controls, Device, Prompts, Side},
    locale::Texts,
};

use super::{
    COMPASS_HOLD_TICKS, HudFrame, Places, Play, arrows, belt, buttons, charms, footer, goals,
    map::CornerMap, notices::Notices, panel, team, world,
};
use crate::{
    data::Sigil,
    game::Game,
    hud::{
        Clearing, Control, Lens,
        controls::{DAMAGE_NUMBERS, SIGILS, WALK},
        layout::{Cut, GAP},
        pen::{Pen, Style},
        theme::{BONE, SOOT, SOUL, STEEL},
    },
    rules::player::tether,
    state::{Event, Expedition, MAX_PLAYERS, Phase, Seat, SeatInput},
};

/// The units that a panel and a hand of cards need, and the most width that each takes.
const PANEL: Vec2 = vec2(228.0, 78.0);
pub const HAND: Vec2 = vec2(228.0, 208.0);
const WIDEST_PANEL: f32 = 290.0;
const WIDEST_HAND: f32 = 440.0;
/// Each player's keys are shown for this long at the start of a first stage.
const KEYS_SECONDS: f32 = 20.0;
const KEYS_HEIGHT: f32 = 36.0;

pub struct Fight {
    /// By seat: each player's own numbers, refusals, compass and ping button.
    own: [Play; MAX_PLAYERS],
    notices: Notices,
    map: CornerMap,
    pub clearing: Option<Clearing>,
    /// By seat: where their panel or hand was last drawn.
    tops: Vec<Rect>,
}

impl Default for Fight {
    fn default() -> Self {
        let (notices, map, clearing, tops) = Default::default();
        Self { own: Seat::ALL.map(Play::of_seat), notices, map, clearing, tops }
    }
}

/// What a player presses, an action to a line.
pub fn key_lines(prompts: &Prompts, texts: &Texts) -> Vec<String> {
    let line = |key: &str, label: String| {
        texts.with("sofa-key", &[("action", texts.get(key).into()), ("key", label.into())])
    };
    let is_default = |action: Control| prompts.bindings.is_default(action.into(), Device::Keyboard);
    let has_arrows =
        prompts.bindings.half() == Some(Side::Right) && WALK.into_iter().all(is_default);
    let sigils = SIGILS.map(|action| prompts.label(action)).join(", ");
    vec![
        line("sofa-walk", if has_arrows { texts.get("sofa-arrows") } else { prompts.walk_label() }),
        line("action-ability", prompts.label(Control::Ability)),
        line("action-astral", prompts.label(Control::Astral)),
        line("action-flare", prompts.label(Control::Flare)),
        line("plan-sigils", sigils),
        line("action-map", prompts.label(Control::Map)),
        line("action-ping", prompts.label(Control::Ping)),
    ]
}

impl Fight {
    pub fn input(
        &mut self,
        game: &Game,
        seat: Seat,
        controls: &Controls,
        lens: &Lens,
        input: &mut SeatInput,
    ) {
        let Some(player) = game.expedition().and_then(|it| it.players.get(seat.index())) else {
            return;
        };
        let is_playing = game.phase() == Phase::Stage && player.cards.choice.is_none();
        self.own[seat].input(game, controls, lens, is_playing, input);
        self.map.is_large ^= std::mem::take(&mut self.own[seat].map.is_large);
    }

    pub fn observe(&mut self, game: &Game, event: &Event) {
        let Some(players) = game.expedition().map(|it| &it.players) else { return };
        // A banner is for everyone, so nobody is left out of one about themselves.
        let mut subject = Seat::new(MAX_PLAYERS);
        match *event {
            // A blow has one number, however many see it.
            Event::EnemyHit { at, .. } => {
                return self.own[players.nearest_seat(at)].observe(game, event);
            }
            Event::StageBegan { .. } => (self.notices, self.map) = Default::default(),
            Event::SigilUsed { seat, .. } | Event::WeaponLevelUp { seat, .. } => subject = seat,
            _ => {}
        }
        self.notices.observe(event, subject, game.data());
        players.seats().for_each(|seat| self.own[seat].observe(game, event));
    }

    pub fn advance(&mut self, game: &Game, dt: f32) {
        let Some(expedition) = game.expedition() else { return };
        self.notices.advance(dt);
        expedition.players.seats().for_each(|seat| self.own[seat].advance(game, dt));
    }

    /// Returns, by seat, the place left for the hand of each player who is choosing a card.
    pub fn draw(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        frame: &Frame,
        lens: &Lens,
    ) -> Vec<Option<Rect>> {
        let Some(expedition) = game.expedition() else { return Vec::new() };
        let (data, players) = (game.data(), &expedition.players);
        let of = |seat| HudFrame { game, data, expedition, seat, me: &players[seat], frame, lens };
        let all: Vec<_> = players.seats().map(of).collect();
        let has_hand = |now: &HudFrame| now.me.cards.choice.is_some();
        let hands: Vec<_> = all.iter().map(has_hand).collect();
        self.tops = foot_places(pen, &hands);

        for now in &all {
            self.own[now.seat].numbers.draw(pen, lens, frame.options.is_on(&DAMAGE_NUMBERS));
        }
        world::draw(pen, &all[0]);
        team::draw_in_world(pen, &all[0]);
        all.iter().filter(|now| now.me.is_up()).for_each(|now| arrows::draw(pen, now));
        let ceiling = self.draw_top(pen, &all);

        let keys_left = KEYS_SECONDS - expedition.stage.seconds();
        let shows_keys = expedition.stage.number == 1 && keys_left > 0.0;
        for (now, (&rect, (_, device))) in all.iter().zip(self.tops.iter().zip(game.devices())) {
            if has_hand(now) {
                continue;
            }
            let own = &self.own[now.seat];
            let compass_held = own.compass_held as f32 / COMPASS_HOLD_TICKS as f32;
            pen.shrunk(rect, PANEL, |pen| panel::draw(pen, now, own.lagging_life, compass_held));
            if shows_keys && !pen.is_phone() {
                pen.faded(keys_left.min(1.0), |pen| keys(pen, rect, frame.prompts_of(device)));
            }
        }
        let top_of = |places: &[Rect]| places.iter().fold(f32::MAX, |top, it| top.min(it.top()));
        let floor = top_of(&self.tops);
        if !hands.contains(&true) {
            advise(pen, &all, floor - if shows_keys { KEYS_HEIGHT } else { 0.0 });
        }
        // Every seat hears every signal, so the first's are everyone's.
        self.own[0].signals.draw(pen, &all[0]);
        all.iter().for_each(|now| self.own[now.seat].signaller.draw(pen, now));
        let down_to = |floor: f32| {
            let rect = pen.screen.with_min_y(ceiling).with_max_y(floor.max(ceiling + 60.0));
            Rect::from_min_max(pen.points(rect.min), pen.points(rect.max))
        };
        let usual = down_to(top_of(&foot_places(pen, &vec![false; hands.len()])));
        self.clearing = Some(Clearing { usual, now: down_to(floor) });
        self.tops.iter().zip(hands).map(|(&rect, has_hand)| has_hand.then_some(rect)).collect()
    }

    /// Returns how far down the screen it always reaches.
    fn draw_top(&mut self, pen: &mut Pen, all: &[HudFrame]) -> f32 {
        let (first, places) = (&all[0], Places::of(pen));
        let expedition = first.expedition;
        goals::draw(pen, places.goals, expedition);
        let level = places.goals.translate(Vec2::Y * places.goals.height()).cut_top(14.0);
        experience(pen, level.shrink2(vec2(12.0, 0.0)), expedition);
        let great = Rect::from_center_size(
            level.center_bottom() + Vec2::Y * 22.0,
            vec2(level.width().min(400.0), 34.0),
        );
        goals::draw_foe(pen, great, first.data, expedition);
        goals::draw_bell(pen, great, expedition);
        let corner = if pen.is_upright() { places.purse + Vec2::Y * 52.0 } else { places.purse };
        charms::draw(
            pen,
            Rect::from_min_size(corner, vec2(pen.pick(200.0, 200.0, 110.0), 26.0)),
            first,
        );
        belt::minerals(pen, corner + Vec2::Y * 30.0, first.me);
        buttons::pause(pen, places.pause);
        let is_late = expedition.stage.bar >= 1.0 || expedition.stage.bell.is_some();
        self.notices.draw(pen, first, if is_late { great.bottom() } else { level.bottom() } + GAP);
        // Upright, the hands of cards may reach it.
        let has_room = !pen.is_upright() || all.iter().all(|now| now.me.cards.choice.is_none());
        if let Some(now) = all.iter().find(|now| has_room && now.me.carries(Sigil::Cartographer)) {
            let below = if pen.is_upright() { 56.0 } else { 0.0 };
            self.map.draw(pen, places.map.translate(Vec2::Y * below), now, &self.own[0].signals);
        }
        level.bottom()
    }

    /// Over each player's panel or hand.
    pub fn draw_refusals(&self, pen: &mut Pen, game: &Game) {
        for (own, top) in self.own.iter().zip(&self.tops) {
            let over = top.with_max_y(top.top()).with_min_y(top.top() - 60.0);
            pen.shrunk(over, vec2(340.0, 60.0), |pen| own.notices.draw_refusal(pen, game.data()));
        }
    }

    /// In a player's pane.
    pub fn draw_refusal(&self, pen: &mut Pen, game: &Game, seat: Seat) {
        self.own[seat].notices.draw_refusal(pen, game.data());
    }
}

/// By seat: in one row, or in rows of two on an upright screen.
fn foot_places(pen: &Pen, hands: &[bool]) -> Vec<Rect> {
    let across = if pen.is_upright() { 2 } else { hands.len() };
    let (mut room, mut rows) = (pen.screen.shrink(GAP), Vec::new());
    let scale = (room.column(0, across).width() / PANEL.x).min(1.0);
    for hands in hands.chunks(across).rev() {
        // On a phone a hand is not shrunk, as it has to be pressed.
        let (hand, panel) =
            (if pen.is_phone() { HAND.y + 28.0 } else { scale * HAND.y }, scale * PANEL.y);
        let row = room.cut_bottom(if hands.contains(&true) { hand } else { panel });
        let place = |(column, &has_hand)| {
            let (widest, height) =
                if has_hand { (WIDEST_HAND, hand) } else { (WIDEST_PANEL, panel) };
            row.column(column, across).within(vec2(widest, row.height())).cut_bottom(height)
        };
        rows.splice(..0, hands.iter().enumerate().map(place));
    }
    rows
}

/// The level is the group's.
fn experience(pen: &Pen, mut rect: Rect, expedition: &Expedition) {
    let level = pen.texts.with("level-short", &[("level", expedition.xp.level.into())]);
    pen.floating(rect.cut_left(48.0), Style::title(12.0, STEEL), &level);
    pen.bar(rect.shrink2(vec2(0.0, 4.5)), expedition.experience_share(), SOUL);
}

fn keys(pen: &Pen, panel: Rect, prompts: &Prompts) {
    let rect = panel.with_max_y(panel.top()).with_min_y(panel.top() - KEYS_HEIGHT);
    let lines = key_lines(prompts, pen.texts);
    let tied: Vec<_> = lines[..4].iter().map(|line| line.replace(' ', "\u{a0}")).collect();
    pen.fill(rect, SOOT.gamma_multiply(0.45));
    pen.text(rect.shrink(2.0), Style::text(14.0, BONE), &tied.join(" · "));
}

/// One line for the group, just over `floor`.
fn advise(pen: &mut Pen, all: &[HudFrame], floor: f32) {
    let size = vec2(pen.screen.width().min(640.0), 44.0);
    let rect = Rect::from_center_size(egui::pos2(pen.screen.center().x, floor - 28.0), size);
    let players = &all[0].expedition.players;
    let up = || all.iter().filter(|now| now.me.is_up());
    let seer = up().find(|now| now.me.charges.astral > 0.0);
    if seer.is_none() && players.seats().any(|seat| tether::is_taut(players, seat)) {
        let line = rect.within(vec2(460.0, 26.0));
        pen.band(line, SOOT.gamma_multiply(0.62));
        return pen.floating(line, Style::text(17.0, BONE), &pen.texts.get("sofa-tether"));
    }
    // Each player's advice is for them, so it is that of whoever has most to be told.
    if let Some(now) = seer.or_else(|| up().find(|now| footer::carries_egg(now))).or(up().next()) {
        footer::draw_at(pen, rect, now);
    }
}
