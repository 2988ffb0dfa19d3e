## The front page of the site. It also uses the room's words for profiles and trophies.

name-blank = Escribe un nombre.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
name-odd = Ese nombre tiene un carácter que no se puede usar.
backups = Copias de seguridad
backups-about = Cada una es un perfil tal como estaba antes de unirlo con otro. Para volver a una, expórtala e impórtala como perfil nuevo.
backup = «{ $name }», copia { $number }
confirm-delete-backup-title = ¿Borrar la copia?
confirm-delete-backup = Esta copia de «{ $name }» se perderá para siempre. El perfil no cambia.
downloaded-title = Perfil exportado
downloaded = Busca este archivo en tus descargas. Guárdalo bien, o úsalo para importar «{ $name }» en otro navegador o en el programa de escritorio.
confirm-first-import-title = Importar un perfil
confirm-first-import = Este archivo contiene a «{ $name }».
merged-here-title = Perfiles unidos
merged-here = «{ $name }» tiene ya el progreso de los dos. En la lista de perfiles queda una copia de cómo estaba.
nothing-new-title = Nada nuevo
nothing-new = Este archivo no le añade nada a «{ $name }», que queda como estaba.

## Refusals

game-open-title = Hay un juego abierto
game-open = Un juego está usando tus partidas en otra pestaña. Ciérrala y vuelve a intentarlo. No ha cambiado nada.
no-room-title = No hay espacio para guardar
no-room = Este navegador no tiene más espacio para el sitio. No ha cambiado nada. Para hacer hueco, exporta y luego borra un perfil o una copia que no uses.
file-too-large-title = El archivo es demasiado grande
file-too-large = Un navegador no puede guardar un perfil de más de { $megabytes } MB. Comprueba que sea el archivo correcto. Ningún perfil ha cambiado.
file-newer-title = Partidas de una versión más nueva
file-newer = Estas partidas son de una versión más nueva que la de este sitio. Vuelve a cargar la página con conexión e inténtalo otra vez. Ningún perfil ha cambiado.
file-wrong-title = No se ha podido importar el archivo
file-wrong = No es un perfil exportado, o está incompleto o dañado. Exporta el perfil de nuevo y elige ese archivo. Ningún perfil ha cambiado.

## Storage that is of no use

saves-blocked-title = Tu progreso no se guardará
saves-blocked = Este navegador no deja que el sitio guarde datos. Puedes jugar, pero sin perfiles ni trofeos. Para tenerlos, permite los datos del sitio y vuelve a cargar la página.
saves-newer-title = Partidas de una versión más nueva
saves-newer = Las partidas de este navegador son de una versión más nueva, y quedan intactas. Vuelve a cargar la página con conexión para buscar esa versión.
saves-damaged-title = Partidas dañadas
saves-damaged = Las partidas de este navegador están dañadas, y quedan intactas. Hasta que las borres, jugarás sin guardar.
download-damaged = Descargar una copia
confirm-erase-title = ¿Borrar las partidas dañadas?
confirm-erase = Todos los perfiles y las opciones de este navegador se perderán para siempre. Después podrás volver a jugar y guardar, o importar un perfil.
