room-title = Play together
room-return = Back to the room
