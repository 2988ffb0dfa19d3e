//! What slow frames do. The browser draws in software, so all of its frames are slow.

use anyhow::{Result, bail, ensure};

use crate::web::player::{Player, UPRIGHT};

/// Listens on the sound's own thread while the page's is held for 700 ms. Gives the frames heard, and
/// the longest run of silence among them.
const LISTEN_THROUGH_A_STALL: &str = "(async () => {
    const ear = `registerProcessor('ear', class extends AudioWorkletProcessor {
        heard = 0; run = 0; longest = 0;
        constructor() { super(); this.port.onmessage = () => this.port.postMessage([this.heard, this.longest]); }
        process([[left = new Float32Array(128)]]) {
            for (const sample of left) {
                this.run = Math.abs(sample) < 1e-6 ? this.run + 1 : 0;
                this.longest = Math.max(this.longest, this.run);
            }
            this.heard += left.length;
            return true;
        }
    })`;
    await cuarto.audio.audioWorklet.addModule(URL.createObjectURL(new Blob([ear], { type: 'text/javascript' })));
    const node = cuarto.speaker.connect(new AudioWorkletNode(cuarto.audio, 'ear'));
    node.connect(cuarto.audio.destination);
    await cuarto.nextReport();
    for (const end = performance.now() + 700; performance.now() < end; );
    await cuarto.nextReport();
    node.port.postMessage(null);
    return new Promise((answer) => (node.port.onmessage = ({ data }) => answer(data)));
})()";

pub fn quality_steps_down_on_a_dense_screen(player: &mut Player) -> Result<()> {
    player.browser.set_pixel_ratio(UPRIGHT, 3)?;
    player.load()?;
    for _ in 0..60 {
        player.report()?;
        if player.has_logged("frames are slow")? {
            ensure!(!player.has_logged("ERROR")?, "it logs errors");
            return Ok(());
        }
    }
    bail!("the quality never steps down")
}

pub fn sound_survives_a_slow_frame(player: &mut Player) -> Result<()> {
    player.load()?;
    player.start_playing()?;
    player.wait_for_sound()?;
    player.play_for(3.0)?;
    let [heard, silent]: [u32; 2] =
        serde_json::from_value(player.browser.evaluate(LISTEN_THROUGH_A_STALL)?)?;
    ensure!(heard > 22_050, "only {heard} frames of sound were played");
    ensure!(silent < 512, "the sound stops for {silent} frames");
    Ok(())
}
