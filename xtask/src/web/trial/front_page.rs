//! Using the front page as a player does: by its words, with a finger.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::web::player::{Machine, Player, UPRIGHT, WIDE};

/// A script cannot reach the browser's own file dialogs, so it stands in for both.
const FILE_DIALOGS: &str = "
    Object.defineProperties(navigator, { language: { value: 'en' }, languages: { value: ['en'] } });
    HTMLInputElement.prototype.click = function () {
        const picked = new DataTransfer();
        picked.items.add(window.toPick);
        this.files = picked.files;
        this.dispatchEvent(new Event('change'));
    };
    HTMLAnchorElement.prototype.click = function () {
        window.downloaded = fetch(this.href).then(async (it) => [this.download, await it.text()]);
    };";

/// An iPhone's, from the top and clockwise.
const NOTCHES: [([u32; 2], [u32; 4], &str); 2] =
    [(UPRIGHT, [47, 0, 34, 0], "upright"), (WIDE, [0, 47, 21, 47], "wide")];

/// What is too small, or under a notch, with the page scrolled to each end.
const LAYOUT_FAULTS: &str = "([top, right, bottom, left]) => {
    const root = document.documentElement;
    Object.entries({ top, right, bottom, left })
        .forEach(([side, size]) => root.style.setProperty(`--notch-${side}`, `${size}px`));
    const sheet = document.querySelector('dialog[open]');
    const faults = root.scrollWidth > root.clientWidth ? ['it scrolls sideways'] : [];
    for (const it of sheet ? [sheet, ...sheet.querySelectorAll('*')] : document.body.querySelectorAll('*')) {
        const box = it.getBoundingClientRect();
        const isControl = it.matches('a, button, input, summary');
        const hasText = [...it.childNodes].some((node) => node.nodeType == 3 && node.data.trim());
        if (!box.width || !(isControl || hasText || it == sheet)) continue;
        const [y, height] = sheet ? [box.top, innerHeight] : [box.top + scrollY, root.scrollHeight];
        const isScrolled = it.closest('.content');
        const found = {
            'a small control': isControl && Math.min(box.width, box.height) < 43.99,
            'small text': hasText && parseFloat(getComputedStyle(it).fontSize) < 12,
            'past a side': box.left < left || box.right > innerWidth - right + 0.5,
            'past an end': !isScrolled && (y < top || y + box.height > height - bottom + 0.5),
        };
        for (const fault in found) if (found[fault]) faults.push(`${fault}: ${it.textContent}`);
    }
    return faults;
}";

impl Player<'_> {
    /// In English, with `stored` in the browser's storage.
    pub(super) fn arrive(&mut self, stored: Option<&str>) -> Result<()> {
        self.replace_file_dialogs();
        if let Some(text) = stored {
            self.store(text)?;
        }
        self.open_profiles_page()
    }

    /// Call it before the first visit, whose page is the one that is kept for offline use.
    pub(super) fn replace_file_dialogs(&mut self) {
        self.browser.before_each_page(FILE_DIALOGS);
    }

    pub(super) fn open_profiles_page(&mut self) -> Result<()> {
        self.browser.evaluate("window.isOld = true")?;
        self.open_front_page()?;
        self.browser.wait_until("!window.isOld && document.body.dataset.state != 'loading'")?;
        let state = self.browser.evaluate("document.body.dataset.state")?;
        ensure!(state == "ready", "the front page's program has not started");
        Ok(())
    }

    /// The first button whose label starts so.
    pub(super) fn tap(&mut self, label: &str) -> Result<()> {
        self.tap_in_row("", label)
    }

    /// The same, in the first row whose words start with `row`.
    pub(super) fn tap_in_row(&mut self, row: &str, label: &str) -> Result<()> {
        let (row, label) = (json!(row), json!(label));
        let button = format!(
            "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]
                .find((it) => it.textContent.startsWith({label})
                    && (it.closest('.row')?.textContent ?? '').startsWith({row}))"
        );
        ensure!(self.browser.evaluate(&format!("!!{button}"))? == true, "no button says {label}");
        self.browser.wait_until(&format!("!{button}.disabled"))?;
        let middle = self.browser.evaluate(&format!(
            "((it) => {{
                it.scrollIntoView({{ block: 'nearest' }});
                window.isTapped = false;
                it.addEventListener('click', () => (isTapped = true), {{ once: true }});
                const box = it.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }})({button})"
        ))?;
        self.press_at(serde_json::from_value(middle)?)?;
        self.browser.wait_until("isTapped && !document.body.ariaBusy")
    }

    /// Fails unless the dialog has this key; none is `""`.
    pub(super) fn expect_sheet(&mut self, key: &str) -> Result<()> {
        let shown = self.browser.evaluate("dialog.open ? dialog.dataset.key : ''")?;
        ensure!(shown == key, "it shows {shown} and not {key:?}: {}", self.words("dialog")?);
        Ok(())
    }

    pub(super) fn words(&mut self, selector: &str) -> Result<String> {
        let words =
            self.browser.evaluate(&format!("document.querySelector('{selector}').innerText"));
        Ok(words?.as_str().unwrap_or_default().to_owned())
    }

    pub(super) fn type_name(&mut self, name: &str) -> Result<()> {
        self.browser.evaluate(&format!("document.activeElement.value = {}", json!(name)))?;
        self.tap("OK")
    }

    /// From the list of profiles. `contents` is a script that gives the file's contents.
    pub(super) fn pick(&mut self, contents: &str) -> Result<()> {
        self.browser
            .evaluate(&format!("void (window.toPick = new File([{contents}], 'a.ron'))"))?;
        self.tap("Import")
    }

    /// From the page, to the page. `way` is the answer to its question.
    pub(super) fn import(&mut self, export: &str, way: &str, outcome: &str) -> Result<()> {
        self.tap("Profile: ")?;
        self.pick(&json!(export).to_string())?;
        self.tap(way)?;
        self.expect_sheet(outcome)?;
        self.tap("Got it")
    }

    /// From the page, to the page. Returns the file's name and text.
    pub(super) fn export(&mut self, row: &str) -> Result<[String; 2]> {
        self.tap("Profile: ")?;
        self.tap_in_row(row, "Export")?;
        self.expect_sheet("downloaded")?;
        self.tap("Got it")?;
        self.tap("Back")?;
        self.downloaded()
    }

    pub(super) fn downloaded(&mut self) -> Result<[String; 2]> {
        serde_json::from_value(self.browser.evaluate("downloaded")?).context("nothing downloaded")
    }

    pub(super) fn cups_won(&mut self) -> Result<Value> {
        self.browser.evaluate("document.querySelectorAll('.cabinet .cup.won').length")
    }

    /// Upright and sideways, with a picture of each. A desktop's window cannot be that narrow.
    pub(super) fn check_layout(&mut self, name: &str) -> Result<()> {
        let ways = if self.machine == Machine::Phone { &NOTCHES[..] } else { &NOTCHES[1..] };
        for &(size, notches, way) in ways.iter().rev() {
            self.browser.resize(size, true)?;
            self.browser.wait_until(&format!("innerHeight == {}", size[1]))?;
            let faults = self.browser.evaluate(&format!("({LAYOUT_FAULTS})({notches:?})"))?;
            self.photograph(&format!("front-{name}-{way}"))?;
            ensure!(faults == json!([]), "{name}, {way}: {faults}");
        }
        Ok(())
    }
}
