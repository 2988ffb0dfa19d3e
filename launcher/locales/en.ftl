## The room

room-title = Cuarto de juegos
room-tagline = Pick a cabinet and play
play = Play
no-progress = The save cannot be opened
no-games = This build holds no games.
pick-profile = Pick a profile
new-trophy = A new trophy for the shelf! { $name }
next-trophy = Next trophy · { $name }
profile-named = Profile: { $name }
quit = Quit
shelf = Trophies
shelf-title = Trophies · { $won } of { $all }
trophy-won = Won
trophy-not-yet = Not yet
time-played = { $hours ->
    [0] { $minutes } min played
   *[other] { $hours } h { $minutes } min played
}
no-records = Your records will be kept here.
assisted-note = { "*" } with assists

## Pause

pause = Paused
resume = Resume
restart = Restart
options = Options
controls = Controls
leave = Back to the room
give-up = Give up
back = Back
cancel = Cancel
accept = OK
understood = Got it
page = Page { $page } of { $pages }
group-goes-on = In a group, the game goes on.
gamepad-lost = The gamepad was unplugged.
seat-title = Player { $player } has no gamepad
seat-unplugged = Player { $player }'s gamepad was unplugged. Plug it in again to go on.
seat-empty = Plug in a gamepad for player { $player }, and press a button on it.
seat-take = Or press { $buttons } to take their place with other controls.
not-now = Not now
reloaded = Files reloaded.

## Options

tab-general = General
tab-sound = Sound
tab-picture = Picture
tab-assists = Assists
tab-game = Game
language = Language
interface-size = Interface size
touch-controls = Touch controls
shakes = Shakes
flashes = Flashes
rumble = Gamepad rumble
pad-symbols = Gamepad symbols
symbols-xbox = Xbox
symbols-playstation = PlayStation
symbols-nintendo = Nintendo
game-speed = Game speed
no-damage = No damage
assists-about = Play at the pace that suits you. Everything can still be unlocked and won, and the shelf notes which records had assists. They are off in a group.
assists-on = Assists are on. They are in the options.
master-volume = Master volume
music-volume = Music
effects-volume = Effects
fullscreen = Full screen
quality = Quality
quality-low = Low
quality-medium = Medium
quality-high = High
automatic = Auto
on = On
off = Off

## Controls

keyboard = Keyboard
mouse = Mouse
gamepad = Gamepad
touch-hold = Hold a button to learn what it does.
halves = For two
halves-about = Two at one keyboard: left half, right half
touch = Touch
joystick-size = Joystick size
drag-speed = Look speed
reset = Reset
unbind = Clear
clash = ! { $key } is both “{ $one }” and “{ $other }”
press-keyboard = Press the new key. Esc cancels.
press-mouse = Press a mouse button or turn the wheel.
press-gamepad = Press a gamepad button or push a stick. Start cancels.

## Profiles

first-profile = Player
profiles = Profiles
new-profile = New profile
rename = Rename
delete = Delete
name-taken = A profile already has that name.
shift = Shift
erase = Erase
export = Export
import = Import
import-advice = Drop an exported profile on this window, or put it in Downloads, on the desktop or in this folder:
no-exports = None was found.
import-new = As a new profile
merge-into = Merge into “{ $name }”
exported-title = Profile exported
exported = Take this file to another machine, and import “{ $name }” there:
imported-title = Profile imported
imported = “{ $name }” is now among your profiles.
merged-title = Profiles merged
merged = “{ $name }” now has the progress of both. It is kept as it was in:

## Questions

confirm-delete-title = Delete the profile?
confirm-delete = “{ $name }” will lose its progress in every game, for good.
confirm-quit-title = Lights out?
confirm-quit = The games will still be here tomorrow.
confirm-quit-run-title = Quit in the middle of a run?
confirm-quit-run = The run ends here. What you have earned so far is kept.
stay = Stay
confirm-unsaved-title = Some progress is not saved
confirm-unsaved = The save could not be written. Free some space or check the folder's permissions, then try again.
retry = Try again
lose-it = Quit unsaved
confirm-reset-title = Reset the controls?
confirm-reset = Every key and button of { $name } goes back to how it came, and so do the joystick and the look speed.
confirm-import-title = Import a profile
confirm-import = This file holds “{ $name }”. A merge keeps every unlock and the best records of both.

## Notices

practice-title = Practice
practice = This run is practice: it keeps nothing, and no progress is saved.
save-recovered-title = Save recovered
save-recovered = The save of { $name } was damaged, so its last good copy was opened. The damaged file is kept here:
save-damaged-title = Damaged save
save-damaged = The save of { $name } was damaged and there is no good copy, so it starts afresh. The damaged file is kept here:
save-newer-title = A save from a newer version
save-newer = The save of { $name } is left untouched. Update the program to open it, or play with another profile.
save-unreadable-title = The save cannot be read
save-unreadable = The save of { $name } is left untouched. Check its permissions, or play with another profile.
save-failed-title = Could not save
save-failed = Your previous save is intact. You can play on: saving is tried again for as long as the program is open.
in-use-title = Profile in use
in-use = “{ $name }” is open in another window. So that no progress is lost, use another profile or close that one.
other-profile = Another profile
profile-failed-title = A problem with the profile
profile-failed = The change could not be made. Nothing was lost.
storage-blocked-title = Playing without saving
storage-blocked = This browser does not let the site keep data. You can play, but your progress ends with this page. To save, allow the site's data and load it again.
storage-damaged-title = Playing without saving
storage-damaged = The saves in this browser are damaged, and are left untouched. You can play, but your progress ends with this page. The front page can download or delete them.
storage-newer-title = Playing without saving
storage-newer = The saves in this browser are from a newer version, and are left untouched. You can play, but your progress ends with this page. Load it again to look for that version.
settings-unreadable-title = The options could not be read
settings-unreadable = The defaults are in use. Your file is kept.
settings-failed-title = The options could not be saved
settings-failed = They will hold until you quit.
game-failed-title = The game cannot run
game-failed = Your progress has not changed.
recording-failed-title = The recording could not be saved
recording-failed = It will be tried again at the next pause.
log-damaged-title = Damaged play log
log-damaged = The time played and the assist marks may have gone back. Your progress is whole. The damaged file is kept here:
log-unreadable-title = The play log cannot be read
log-unreadable = It is left untouched, so time played and assists are not noted. Your progress is still saved.
export-failed-title = The profile could not be exported
export-failed = Nothing was lost.
import-failed-title = The file could not be imported
import-failed = No profile has changed.

## The same notices in a browser

confirm-unsaved-browser = This browser has no room for the save, or does not allow it. If you quit now, you lose what you have played since the last one.
save-recovered-browser = The save of { $name } was damaged, so its last good copy was opened.
save-damaged-browser = The save of { $name } was damaged and there is no good copy, so it starts afresh. If you have an export, import it on the front page.
save-newer-browser = The save of { $name } is left untouched. Load the page again to look for that version, or pick another profile on the front page.
save-unreadable-browser = The save of { $name } is left untouched. Load the page again, or pick another profile on the front page.
save-failed-browser = This browser has no room for the save, or does not allow it. Your previous save is intact, and saving is tried again as you play. To make room, delete a profile or a backup on the front page.
profile-failed-browser = The change could not be made. Nothing was lost.
settings-unreadable-browser = The defaults are in use.
settings-failed-browser = This browser has no room for them, or does not allow it. They will hold until you leave this page.
log-damaged-browser = The time played and the assist marks may have gone back. Your progress is whole.
log-unreadable-browser = It is left untouched, so time played and assists are not noted. Your progress is still saved.

## Message boxes

alert-arguments = The program does not understand what it was started with.
alert-graphics = The games cannot be drawn on this computer: they need OpenGL 3.3. Updating the graphics driver usually mends this.
alert-failed = The program cannot go on. This is the cause:
alert-crashed = The program has crashed. What was saved before is intact. If this happens at every start, update the graphics driver. The details are here:

## Keys, buttons and sticks

key-space = Space
key-full-stop = Full stop
key-comma = Comma
key-semicolon = Semicolon
key-apostrophe = Apostrophe
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-capslock = Caps Lock
key-arrowup = Up
key-arrowdown = Down
key-arrowleft = Left
key-arrowright = Right
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-shiftleft = Shift
key-shiftright = Right Shift
key-controlleft = Ctrl
key-controlright = Right Ctrl
key-altleft = Alt
key-altright = Right Alt
key-numpad = Num { $digit }
key-numpadadd = Num +
key-numpadsubtract = Num -
key-numpadmultiply = Num *
key-numpaddivide = Num /
key-numpaddecimal = Num .
key-numpadenter = Num Enter
mouse-left = Left click
mouse-right = Right click
mouse-middle = Middle click
mouse-back = Button 4
mouse-forward = Button 5
mouse-wheelup = Wheel up
mouse-wheeldown = Wheel down
pad-up = D-pad: up
pad-down = D-pad: down
pad-left = D-pad: left
pad-right = D-pad: right
stick-left = L stick
stick-right = R stick
way-up = up
way-down = down
way-left = left
way-right = right
