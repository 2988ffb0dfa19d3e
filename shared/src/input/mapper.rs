//! Gathers device events between ticks.

use std::{collections::BTreeMap, mem};

use super::{ActionId, Binding, Bindings, MenuPress, PadStick, Way};

const DEAD_ZONE: f32 = 0.2;
/// A stick pushed this far counts as a held button.
const HELD: f32 = 0.5;

/// What the player did during one tick.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Controls {
    actions: Vec<ActionState>,
    /// Mouse or finger travel, right and down, in mouse counts.
    pub look: [f32; 2],
    /// Where the world was clicked or tapped, in interface points.
    pub click: Option<[f32; 2]>,
    /// For a seat that has a menu of its own. A held direction repeats.
    pub menu: Vec<MenuPress>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct ActionState {
    value: f32,
    pressed: bool,
}

impl Controls {
    /// From 0 to 1. A tap shorter than the tick counts as 1.
    pub fn value(&self, action: impl Into<ActionId>) -> f32 {
        self.state(action.into()).value
    }

    pub fn held(&self, action: impl Into<ActionId>) -> bool {
        self.value(action) >= HELD
    }

    /// Whether it went down since the last tick.
    pub fn pressed(&self, action: impl Into<ActionId>) -> bool {
        self.state(action.into()).pressed
    }

    /// Four actions (up, down, left, right) as `[right, up]`, at most 1 long.
    pub fn stick<A: Into<ActionId>>(&self, ways: [A; 4]) -> [f32; 2] {
        let [up, down, left, right] = ways.map(|action| self.value(action));
        let (x, y) = (right - left, up - down);
        let length = (x * x + y * y).sqrt().max(1.0);
        [x / length, y / length]
    }

    fn state(&self, action: ActionId) -> ActionState {
        self.actions.get(action.index()).copied().unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Device(Binding),
    Screen(ActionId),
}

#[derive(Debug)]
pub struct Mapper {
    bindings: Bindings,
    down: BTreeMap<Source, f32>,
    /// Presses and travel since the last tick.
    pending: Controls,
}

impl Mapper {
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, down: BTreeMap::new(), pending: Controls::default() }
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn button(&mut self, binding: Binding, down: bool) {
        self.set(Source::Device(binding), f32::from(down));
    }

    /// For a button that went down while the game was not listening: held, but never pressed.
    pub fn hold(&mut self, binding: Binding) {
        self.down.insert(Source::Device(binding), 1.0);
    }

    /// A stick's raw position, `[right, up]`. The dead zone is round, and travel starts at its rim.
    pub fn stick(&mut self, stick: PadStick, [x, y]: [f32; 2]) {
        let length = (x * x + y * y).sqrt();
        let live = ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        let scale = live / length.max(DEAD_ZONE);
        for way in Way::ALL {
            self.set(Source::Device(Binding::Stick(stick, way)), way.share([x * scale, y * scale]));
        }
    }

    pub fn screen_button(&mut self, action: ActionId, down: bool) {
        self.set(Source::Screen(action), f32::from(down));
    }

    /// The on-screen joystick's position, `[right, up]`.
    pub fn joystick(&mut self, position: [f32; 2]) {
        for (way, action) in Way::ALL.into_iter().zip(self.bindings.scheme().walk) {
            self.set(Source::Screen(action), way.share(position));
        }
    }

    pub fn look(&mut self, [x, y]: [f32; 2]) {
        self.pending.look = [self.pending.look[0] + x, self.pending.look[1] + y];
    }

    pub fn pending_look(&self) -> [f32; 2] {
        self.pending.look
    }

    pub fn click(&mut self, at: [f32; 2]) {
        self.pending.click = Some(at);
    }

    pub fn menu(&mut self, press: MenuPress) {
        self.pending.menu.push(press);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.pending = Controls::default();
    }

    /// Ends a tick.
    pub fn take(&mut self) -> Controls {
        let mut controls = mem::take(&mut self.pending);
        controls.actions.resize(self.bindings.scheme().actions.len(), ActionState::default());
        for (id, state) in self.bindings.scheme().ids().zip(&mut controls.actions) {
            let pushes = self.down.iter().filter(|(source, _)| self.drives(**source, id));
            let now = pushes.map(|(_, &value)| value).fold(0.0, f32::max);
            state.value = if state.pressed && now < HELD { 1.0 } else { now };
        }
        controls
    }

    fn set(&mut self, source: Source, value: f32) {
        let before = self.down.insert(source, value).unwrap_or(0.0);
        if before >= HELD || value < HELD {
            return;
        }
        let scheme = self.bindings.scheme();
        self.pending.actions.resize(scheme.actions.len(), ActionState::default());
        for id in scheme.ids() {
            self.pending.actions[id.index()].pressed |= self.drives(source, id);
        }
    }

    fn drives(&self, source: Source, id: ActionId) -> bool {
        match source {
            Source::Device(binding) => self.bindings.of(id).contains(&binding),
            Source::Screen(action) => action == id,
        }
    }
}
