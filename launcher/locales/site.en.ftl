## The front page of the site. It also uses the room's words for profiles and trophies.

name-blank = Type a name.
name-too-long = A name can have up to { $most } characters.
name-odd = That name has a character that cannot be used.
backups = Backups
backups-about = Each is a profile as it was before a merge. To go back to one, export it and import it as a new profile.
backup = “{ $name }”, backup { $number }
confirm-delete-backup-title = Delete the backup?
confirm-delete-backup = This backup of “{ $name }” will be gone for good. The profile itself does not change.
downloaded-title = Profile exported
downloaded = Look for this file among your downloads. Keep it safe, or use it to import “{ $name }” in another browser or in the desktop program.
confirm-first-import-title = Import a profile
confirm-first-import = This file holds “{ $name }”.
merged-here-title = Profiles merged
merged-here = “{ $name }” now has the progress of both. The list of profiles has a backup of how it was.
nothing-new-title = Nothing new
nothing-new = This file adds nothing to “{ $name }”, which stays as it was.

## Refusals

game-open-title = A game is open
game-open = A game in another tab is using your saves. Close it, and try again. Nothing has changed.
no-room-title = No room to save
no-room = This browser has no more room for the site. Nothing has changed. To make room, export and then delete a profile or a backup that you do not use.
file-too-large-title = The file is too large
file-too-large = A browser cannot keep a profile of over { $megabytes } MB. Check that it is the right file. No profile has changed.
file-newer-title = Saves from a newer version
file-newer = These saves were made by a newer version than this site's. Load the page again while online, and try once more. No profile has changed.
file-wrong-title = The file could not be imported
file-wrong = It is not an exported profile, or it is incomplete or damaged. Export the profile again, and pick that file. No profile has changed.

## Storage that is of no use

saves-blocked-title = Your progress will not be saved
saves-blocked = This browser does not let the site keep data. You can play, but with no profiles or trophies. To have them, allow the site's data and load the page again.
saves-newer-title = Saves from a newer version
saves-newer = The saves in this browser are from a newer version, and are left untouched. Load the page again while online to look for that version.
saves-damaged-title = Damaged saves
saves-damaged = The saves in this browser are damaged, and are left untouched. Until you delete them, you play without saving.
download-damaged = Download a copy
confirm-erase-title = Delete the damaged saves?
confirm-erase = Every profile and option in this browser will be gone for good. You can then play and save again, or import a profile.
