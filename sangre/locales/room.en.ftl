## Before there is a room

room-title = Play together
room-welcome-title = Up to four survivors
room-welcome = One opens a room and reads out its code; the others type it on their own computers. Each goes down with their own class, and takes home their own reward.
room-way = How will you meet? Everyone must choose the same.
room-way-lan = Same network
room-way-lan-about = For those who share a wifi or a cable. Nothing leaves the house.
room-way-internet = Internet
room-way-internet-about = Each from their own home, with no ports to open. The room is announced on iroh's public servers, which see your IP address but cannot read the game.
room-way-relay = Own relay
room-way-relay-about = Each from their own home, through the group's own iroh-relay server. No other is contacted.
room-way-local = This computer
room-way-local-about = For several windows on one computer.
room-open = Open a room
room-join = Join with a code
room-opening = Opening the room
room-joining = Looking for the room
room-cancel = Cancel

## Typing

room-erase = Erase
room-code-title = The room's code
room-code-hint = Twelve signs, in capitals or not.
room-code-slip = No code has “{ $letter }” in it. Ask to hear it again.
room-code-accept = Join
room-relay-title = The relay's address
room-relay-hint = For example, 192.168.1.20:3340
room-relay-slip = An address has no “{ $letter }” in it.
room-relay-accept = Accept
room-relay-missing = Type the relay's address…

## The room

room-code-caption = Room code · { $way }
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
room-status-alone = Read the code out to your friends. The Refuge is open while you wait.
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
room-offline = Playing together needs the desktop program, with access to the network.
room-no-internet-title = Internet is not available
room-no-internet = This command does not use public servers. Choose the same network or your own relay.
room-no-network-title = There is no network
room-no-network = The system would not open a connection. Check the network and the firewall.
room-bad-relay-title = That is not an address
room-bad-relay = A relay's address is a name or an IP, with its port: 192.168.1.20:3340.
room-no-relay-title = The relay does not answer
room-no-relay = Check your connection. If the relay is your own, also check its address and that it is running.
room-no-room-title = There is no room with that code
room-no-room = Check the code, that the room is still open, and that everyone has chosen the same way to meet.
room-other-version-title = The room is of another version
room-other-version = Everyone needs the same version of the game, with no edited data.
room-full-title = The room is full
room-full = There are four survivors in it already.
room-under-way-title = The group has gone down already
room-under-way = You can join with the same code when its expedition is over.
room-host-left-title = The host closed the room
room-host-left = You keep all that you had earned.
room-host-lost-title = The connection to the room was lost
room-host-lost = It never answered again. You keep all that you had earned.
room-nonsense-title = The room sent something impossible
room-nonsense = The connection was cut as a precaution. You keep all that you had earned.
