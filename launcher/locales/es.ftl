## The room

room-title = Cuarto de juegos
room-tagline = Elige una máquina y juega
play = Jugar
no-progress = No se puede abrir la partida guardada
no-games = Esta versión no trae ningún juego.
pick-profile = Elegir perfil
new-trophy = ¡Trofeo nuevo para la repisa! { $name }
next-trophy = Próximo trofeo · { $name }
profile-named = Perfil: { $name }
quit = Salir
shelf = Trofeos
shelf-title = Trofeos · { $won } de { $all }
trophy-won = Ganado
trophy-not-yet = Aún no
time-played = { $hours ->
    [0] { $minutes } min de juego
   *[other] { $hours } h { $minutes } min de juego
}
no-records = Aquí se guardarán tus récords.
assisted-note = { "*" } con ayudas

## Pause

pause = Pausa
resume = Continuar
restart = Reiniciar
options = Opciones
controls = Controles
leave = Volver al cuarto
give-up = Abandonar
back = Volver
cancel = Cancelar
accept = Aceptar
understood = Entendido
page = Página { $page } de { $pages }
group-goes-on = En grupo, la partida sigue.
gamepad-lost = Se desconectó el mando.
seat-title = Jugador { $player } sin mando
seat-unplugged = Se desconectó el mando del jugador { $player }. Vuelve a conectarlo para seguir.
seat-empty = Conecta un mando para el jugador { $player } y pulsa uno de sus botones.
seat-take = O pulsa { $buttons } para ocupar su sitio con otros controles.
not-now = Ahora no
reloaded = Archivos recargados.

## Options

tab-general = General
tab-sound = Sonido
tab-picture = Imagen
tab-assists = Ayudas
tab-game = Juego
language = Idioma
interface-size = Tamaño de la interfaz
touch-controls = Controles táctiles
shakes = Sacudidas
flashes = Destellos
rumble = Vibración del mando
pad-symbols = Símbolos del mando
symbols-xbox = Xbox
symbols-playstation = PlayStation
symbols-nintendo = Nintendo
game-speed = Velocidad del juego
no-damage = Sin daño
assists-about = Juega al ritmo que te vaya bien. Todo se puede desbloquear y ganar igual, y la estantería anota qué récords llevaron ayudas. En grupo no se aplican.
assists-on = Hay ayudas activas. Están en las opciones.
master-volume = Volumen general
music-volume = Música
effects-volume = Efectos
fullscreen = Pantalla completa
quality = Calidad
quality-low = Baja
quality-medium = Media
quality-high = Alta
automatic = Auto
on = Sí
off = No

## Controls

keyboard = Teclado
mouse = Ratón
gamepad = Mando
touch-hold = Mantén un botón para saber qué hace.
halves = Para dos
halves-about = Dos en un teclado: izquierda y derecha
touch = Táctil
joystick-size = Tamaño del joystick
drag-speed = Velocidad al mirar
reset = Restablecer
unbind = Dejar vacío
clash = ! { $key } sirve para «{ $one }» y «{ $other }»
press-keyboard = Pulsa la tecla nueva. Esc cancela.
press-mouse = Pulsa un botón del ratón o gira la rueda.
press-gamepad = Pulsa un botón del mando o mueve una palanca. Start cancela.

## Profiles

first-profile = Jugador
profiles = Perfiles
new-profile = Perfil nuevo
rename = Renombrar
delete = Borrar
name-taken = Ya hay un perfil con ese nombre.
shift = Mayús
erase = Borrar
export = Exportar
import = Importar
import-advice = Suelta un perfil exportado sobre esta ventana, o ponlo en Descargas, en el escritorio o en esta carpeta:
no-exports = No se ha encontrado ninguno.
import-new = Como perfil nuevo
merge-into = Unir a «{ $name }»
exported-title = Perfil exportado
exported = Lleva este archivo a otro equipo e importa allí «{ $name }»:
imported-title = Perfil importado
imported = «{ $name }» ya está entre tus perfiles.
merged-title = Perfiles unidos
merged = «{ $name }» tiene ya el progreso de los dos. Se conserva tal como estaba en:

## Questions

confirm-delete-title = ¿Borrar el perfil?
confirm-delete = «{ $name }» perderá para siempre su progreso en todos los juegos.
confirm-quit-title = ¿Apagar la luz?
confirm-quit = Los juegos seguirán aquí mañana.
confirm-quit-run-title = ¿Salir en plena partida?
confirm-quit-run = La partida termina aquí. Lo que has ganado hasta ahora se conserva.
stay = Quedarme
confirm-unsaved-title = Hay progreso sin guardar
confirm-unsaved = No se pudo escribir la partida. Libera espacio o revisa los permisos de la carpeta, y reinténtalo.
retry = Reintentar
lose-it = Salir sin guardar
confirm-reset-title = ¿Restablecer los controles?
confirm-reset = Todas las teclas y botones de { $name } volverán a ser los de origen, y también el joystick y la velocidad al mirar.
confirm-import-title = Importar un perfil
confirm-import = Este archivo contiene a «{ $name }». Al unirlos se conservan todos los desbloqueos y los mejores récords de ambos.

## Notices

practice-title = Práctica
practice = Esta partida es de práctica: no se guarda nada de ella.
save-recovered-title = Partida recuperada
save-recovered = La partida de { $name } estaba dañada, así que se abrió la última copia buena. El archivo dañado se conserva aquí:
save-damaged-title = Partida dañada
save-damaged = La partida de { $name } estaba dañada y no hay copia buena, así que empieza de cero. El archivo dañado se conserva aquí:
save-newer-title = Partida de una versión más nueva
save-newer = La partida de { $name } queda intacta. Actualiza el programa para abrirla, o juega con otro perfil.
save-unreadable-title = No se puede leer la partida
save-unreadable = La partida de { $name } queda intacta. Revisa sus permisos, o juega con otro perfil.
save-failed-title = No se pudo guardar
save-failed = La partida anterior sigue intacta. Puedes seguir jugando: se reintentará mientras el programa siga abierto.
in-use-title = Perfil en uso
in-use = «{ $name }» está abierto en otra ventana. Para que no se pierda progreso, usa otro perfil o cierra aquella.
other-profile = Otro perfil
profile-failed-title = Problema con el perfil
profile-failed = No se pudo hacer el cambio. No se ha perdido nada.
storage-blocked-title = Juegas sin guardar
storage-blocked = Este navegador no deja que el sitio guarde datos. Puedes jugar, pero tu progreso se acaba con esta página. Para guardar, permite los datos del sitio y vuelve a cargarla.
storage-damaged-title = Juegas sin guardar
storage-damaged = Las partidas de este navegador están dañadas, y quedan intactas. Puedes jugar, pero tu progreso se acaba con esta página. Puedes descargarlas o borrarlas en la página de inicio.
storage-newer-title = Juegas sin guardar
storage-newer = Las partidas de este navegador son de una versión más nueva, y quedan intactas. Puedes jugar, pero tu progreso se acaba con esta página. Vuelve a cargarla para buscar esa versión.
settings-unreadable-title = No se pudieron leer las opciones
settings-unreadable = Se usan las de fábrica. Tu archivo se conserva.
settings-failed-title = No se pudieron guardar las opciones
settings-failed = Valdrán hasta que cierres el programa.
game-failed-title = No se puede jugar
game-failed = Tu progreso no ha cambiado.
recording-failed-title = No se pudo guardar la grabación
recording-failed = Se reintentará en la próxima pausa.
log-damaged-title = Registro de juego dañado
log-damaged = El tiempo jugado y las marcas de ayudas pueden haber retrocedido. Tu progreso está entero. El archivo dañado se guarda aquí:
log-unreadable-title = No se puede leer el registro de juego
log-unreadable = Se deja intacto, así que no se anotan el tiempo ni las ayudas. Tu progreso se sigue guardando.
export-failed-title = No se ha podido exportar el perfil
export-failed = No se ha perdido nada.
import-failed-title = No se ha podido importar el archivo
import-failed = Ningún perfil ha cambiado.

## The same notices in a browser

confirm-unsaved-browser = Este navegador no tiene espacio para la partida, o no deja guardarla. Si sales ahora, pierdes lo jugado desde la última vez que se guardó.
save-recovered-browser = La partida de { $name } estaba dañada, así que se abrió la última copia buena.
save-damaged-browser = La partida de { $name } estaba dañada y no hay copia buena, así que empieza de cero. Si exportaste tu perfil, impórtalo en la página de inicio.
save-newer-browser = La partida de { $name } queda intacta. Vuelve a cargar la página para buscar esa versión, o elige otro perfil en la página de inicio.
save-unreadable-browser = La partida de { $name } queda intacta. Vuelve a cargar la página, o elige otro perfil en la página de inicio.
save-failed-browser = Este navegador no tiene espacio para la partida, o no deja guardarla. La anterior sigue intacta, y se reintentará mientras juegas. Para hacer hueco, borra un perfil o una copia en la página de inicio.
profile-failed-browser = No se pudo hacer el cambio. No se ha perdido nada.
settings-unreadable-browser = Se usan las de fábrica.
settings-failed-browser = Este navegador no tiene espacio para ellas, o no deja guardarlas. Valdrán hasta que salgas de esta página.
log-damaged-browser = El tiempo jugado y las marcas de ayudas pueden haber retrocedido. Tu progreso está entero.
log-unreadable-browser = Se deja intacto, así que no se anotan el tiempo ni las ayudas. Tu progreso se sigue guardando.

## Message boxes

alert-arguments = El programa no entiende los argumentos con los que se abrió.
alert-graphics = Los juegos no se pueden dibujar en este equipo: necesitan OpenGL 3.3. Suele bastar con actualizar el controlador de gráficos.
alert-failed = El programa no puede continuar. Esta es la causa:
alert-crashed = El programa ha fallado. Lo que ya estaba guardado sigue intacto. Si ocurre cada vez que lo abres, actualiza el controlador de gráficos. Los detalles están aquí:

## Keys, buttons and sticks

key-space = Espacio
key-full-stop = Punto
key-comma = Coma
key-semicolon = Punto y coma
key-apostrophe = Apóstrofo
key-enter = Intro
key-tab = Tab
key-backspace = Retroceso
key-capslock = Bloq Mayús
key-arrowup = Arriba
key-arrowdown = Abajo
key-arrowleft = Izquierda
key-arrowright = Derecha
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-pageup = Re Pág
key-pagedown = Av Pág
key-shiftleft = Mayús
key-shiftright = Mayús der.
key-controlleft = Ctrl
key-controlright = Ctrl der.
key-altleft = Alt
key-altright = Alt Gr
key-numpad = Num { $digit }
key-numpadadd = Num +
key-numpadsubtract = Num -
key-numpadmultiply = Num *
key-numpaddivide = Num /
key-numpaddecimal = Num .
key-numpadenter = Num Intro
mouse-left = Clic izq.
mouse-right = Clic der.
mouse-middle = Clic central
mouse-back = Botón 4
mouse-forward = Botón 5
mouse-wheelup = Rueda arriba
mouse-wheeldown = Rueda abajo
pad-up = Cruz: arriba
pad-down = Cruz: abajo
pad-left = Cruz: izq.
pad-right = Cruz: der.
stick-left = Stick izq.
stick-right = Stick der.
way-up = arriba
way-down = abajo
way-left = izq.
way-right = der.
