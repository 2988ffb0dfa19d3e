## Before there is a room

room-title = Play together
room-welcome-title = Up to four survivors
room-welcome = One opens a room and sends its code or link; the others need nothing else. Each goes down with their own class, and takes home their own reward.
room-way = If you open the room, where are your friends?
room-way-lan = Same network
room-way-lan-about = For computers that share a wifi or a cable. Nothing leaves the house. A phone or a browser needs one of the other ways.
room-way-internet = Internet
room-way-internet-about = Each on their own computer or phone, with no ports to open. It uses iroh's public relays, which see your IP address but cannot read the game.
room-way-relay = Own relay
room-way-relay-about = Each on their own computer or phone, through the group's own iroh-relay server. Send the copied code or the link, which carry its address.
room-way-local = This computer
room-way-local-about = For several windows on one computer.
room-open = Open a room
room-join = Join with a code
room-opening = Opening the room
room-joining = Looking for the room
room-cancel = Cancel
room-still-joining = Still looking
room-return = Go back to your last room
room-places = Connects with: { $places }
room-way-local-place = this computer
room-way-lan-place = this network
room-way-relay-place = the relay { $relay }
room-way-internet-place = iroh's public relays, which see your IP address

## Typing

room-erase = Erase
room-paste = Paste
room-code-title = The room's code
room-code-hint = Twelve signs, in capitals or not. You can also paste a link.
room-code-slip = No code has “{ $letter }” in it. Ask to hear it again.
room-code-accept = Join
room-code-mistyped = One of these signs is wrong. Check the code.
room-relay-title = The relay's address
room-relay-hint = For example, 192.168.1.20:3340
room-relay-slip = An address has no “{ $letter }” in it.
room-relay-accept = Accept
room-relay-missing = Type the relay's address…

## The room

room-code-caption = Room code · { $way }
room-locked-caption = Locked room · { $way }
room-copy = Copy
room-copied = Copied
room-link = Link
room-copy-link = Copy the link
room-link-about = Point a phone's camera at it, or send the link. It opens the game and joins this room.
room-link-close = Back to the room
room-hide = Hide
room-show = Show
room-lock = Lock
room-unlock = Unlock
room-remove = Remove
room-removing-title = Remove this guest?
room-removing = { $name } keeps what they have earned, and that profile cannot come back. Lock the room to keep out anyone else who has the code.
pause-guests = Group
room-danger = Danger { $danger }{ $mutators ->
        [0] {""}
        [one] {" "}· 1 mutator
       *[other] {" "}· { $mutators } mutators
    }
room-empty = Open seat
room-hosts = Host
room-is-ready = Ready
room-choosing = Choosing
room-dropped = No signal
room-delay = { $ms } ms
room-ready = Ready!
room-unready = Not yet
room-descend = Descend
room-plan = Plan
room-survivor = Class
room-night = Map
room-challenges = Challenges
room-well = Well
room-refuge = Refuge
room-status-alone = Give your friends the code. The Refuge is open while you wait.
room-status-choose = Choose your class, and say when you are ready.
room-status-others = Waiting for everyone to be ready.
room-status-descend = Everyone is ready. Give the word to descend.
room-status-host = Everyone is ready. The host will give the word.
room-status-rejoining = The connection was lost. Looking for the room again…
room-status-leaving = Go back once more to leave the room.
room-status-closing = Go back once more to close the room for everyone.
room-practice = This expedition is practice: the host skipped ahead or granted something, so you keep nothing from it.

## What can go wrong

room-offline-title = No group play here
room-offline = This command opens no connections.
room-no-internet-title = Internet is not available
room-no-internet = This command does not use public servers. Choose the same network or your own relay.
room-no-network-title = There is no network
room-no-network = The system would not open a connection. Check the network and the firewall.
room-bad-relay-title = That is not an address
room-bad-relay = A relay's address is a name or an IP, with its port: 192.168.1.20:3340.
room-no-relay-title = The relay does not answer
room-no-relay = Check your connection. If the relay is your own, also check its address and that it is running.
room-no-room-title = There is no room with that code
room-no-room = No room answers to it. It may be closed, or on another network. If it is on yours, a firewall on either computer may be in the way.
room-mistyped-title = There is no room with that code
room-mistyped = A sign is wrong or missing, or the room is of an older version. Ask for the code or the link again.
room-no-lookup-title = The room cannot be looked up
room-no-lookup = No relay answers, so a room on another network cannot be found. Check your connection and your firewall.
room-blocked-title = Something blocks the connection
room-blocked = The code is right and the room answers, but the game does not get through. Let the program through the firewall on both computers, or open the room on the Internet.
room-other-version-title = The room is of another version
room-other-version = Everyone needs the same version of the game, with no edited data.
room-full-title = The room is full
room-full = There are four survivors in it already.
room-under-way-title = The group has gone down already
room-under-way = You can join with the same code when its expedition is over.
room-locked-title = The room is locked
room-locked = Ask the host to unlock it.
room-removed-title = The host removed you from the room
room-removed = You keep all that you had earned.
room-replaced-title = Your seat has moved
room-replaced = This profile has joined the room from another window or device.
room-host-left-title = The host closed the room
room-host-left = You keep all that you had earned.
room-host-lost-title = The connection to the room was lost
room-host-lost = It never answered again. You keep all that you had earned.
room-nonsense-title = The room sent something impossible
room-nonsense = The connection was cut as a precaution. You keep all that you had earned.
