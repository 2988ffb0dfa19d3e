room-title = Jugar en grupo
room-return = Volver a la sala
