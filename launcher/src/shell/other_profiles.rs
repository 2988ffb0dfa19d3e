//! Opening, saving and closing the profiles of the other players at this machine.

use shared::save::{ProfileName, SaveError};

use super::{Place, Shell};
use crate::runtime::{
    any_game::AnyGame,
    notice::Notice,
    other_profiles::{ProfileAnswer, ProfileNeed},
    progress::AnyProgress,
};

impl Shell {
    /// Tells the game what it is waiting for, and lets go of the profiles that it no longer seats.
    pub(super) fn follow_other_profiles(&mut self) {
        let need = self.playing().and_then(|it| Some((it.launch.game, it.session.profile_need()?)));
        if let Some((game, need)) = need {
            let answer = self.answer_need(game, need);
            let told = self.playing().map_or(Ok(()), |it| it.session.tell_of_profiles(answer));
            self.saves.add_notices(told.err().map(Notice::CannotRecord));
        }
        let seated = self.playing().map(|it| it.session.other_profiles()).unwrap_or_default();
        self.saves.close_others_but(&seated);
    }

    fn answer_need(
        &mut self,
        game: &dyn AnyGame,
        need: ProfileNeed,
    ) -> ProfileAnswer<Box<dyn AnyProgress>> {
        let ProfileNeed::Progress(name) = need else {
            let open = self.saves.name().map(ToString::to_string).unwrap_or_default();
            let names = self.saves.profiles().into_iter().map(|name| name.to_string());
            return ProfileAnswer::Names { others: names.filter(|it| *it != open).collect(), open };
        };
        // The time played until now is not the newcomer's.
        self.save_progress();
        let opened = name.parse().ok().map(|name| self.open_other(game, &name));
        let progress = opened.and_then(|it| it.map_err(|notice| self.notify(&notice)).ok());
        ProfileAnswer::Progress(name, progress)
    }

    fn open_other(
        &mut self,
        game: &dyn AnyGame,
        name: &ProfileName,
    ) -> Result<Box<dyn AnyProgress>, Box<Notice>> {
        let saves = self.saves.open_other(name).map_err(|cause| match cause {
            SaveError::InUse(name) => Notice::OtherInUse(name),
            cause => Notice::CannotChangeProfile(cause),
        })?;
        let progress = saves.progress(game).map_err(|it| Notice::CannotLoad(game.info(), it))?;
        Ok(progress.copy())
    }

    /// `seconds` have been played since the last save.
    pub(super) fn save_other_profiles(&mut self, seconds: u64) {
        let Place::Game(playing) = &self.place else { return };
        let (game, info) = (playing.launch.game, playing.launch.game.info());
        for (name, progress) in playing.session.other_progress_to_save() {
            let Some(saves) = self.saves.other(&name) else { continue };
            let (texts, mut log) = (self.bundles.of(info), saves.log(info.id));
            log.seconds += seconds;
            if let Ok(before) = saves.progress(game).map(|old| old.standing(texts)) {
                log.note(&before, &progress.standing(texts), playing.had_assists);
            }
            // The progress first: it matters more, should the program stop in between.
            saves.save(game, progress);
            saves.save_log(info.id, log);
        }
    }
}
