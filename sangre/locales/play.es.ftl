## The HUD

action-sigil-1 = Primer sigilo
action-sigil-2 = Segundo sigilo
stage-tutorial = Tutorial
help-minerals-title = Minerales
help-minerals = Se gastan en el Pozo de las Almas. Los dorados se pierden si caes antes de llegar a la campana.
doing-waiting-beside = Quédate a su lado para abrirlo
hint-egg = Lleva el huevo al osario, en el centro del mapa.
foe-warded = Piedra: mata a su cría ({ $brood })
banner-reliquary = Aparece el Relicario
banner-egg = Las gárgolas despiertan
banner-spare-egg = Un huevo de más: oro y almas
banner-mother = La Madre de Piedra despierta
banner-unwarded = ¡La piedra cae! Ahora sangra
banner-candle = La última vela se apaga por ti
banner-trial-weapon = Prueba de arma
banner-trial-class = Prueba de clase
banner-trial-biome = Prueba de bioma

## In a group

team-player = Jugador { $number }
team-dropped = Sin conexión
team-gone = Se fue
hint-downed = Has caído. Un compañero puede levantarte si se queda a tu lado.
hint-revive = Quédate junto a { $name } para que se levante.
banner-downed = { $name } ha caído
banner-revived = { $name } se levanta
banner-left = { $name } deja la expedición
banner-rejoined = { $name } ha vuelto
halt-guest = { $name } perdió la conexión
halt-host = Se perdió la conexión con la sala
halt-waiting = La expedición espera { $seconds } s.
halt-seeking = Buscándola durante { $seconds } s…
halt-go-on = Seguir sin esperar. Aún podrá volver.

## The tutorial. `device` is keys, pad or touch.

lesson-moverse-title = Camina
lesson-moverse =
    { $device ->
        [touch] Arrastra el dedo en cualquier parte para caminar. Ve hasta la flecha.
        [pad] Camina con { $walk }. Ve hasta la flecha.
       *[keys] Camina con { $walk }, o arrastra con el ratón. Ve hasta la flecha.
    }
lesson-armas-title = Tus armas atacan solas
lesson-armas = No hay que apuntar: acércate a los muertos, sin dejar que te toquen, y acaba con todos.
lesson-almas-title = Almas y mejoras
lesson-almas = Recoge las almas. Al llenarse la barra azul subes de nivel y escoges una mejora.
lesson-habilidad-title = Tu habilidad
lesson-habilidad =
    { $device ->
        [touch] ¡Te rodean! Toca el botón grande para usar tu habilidad. Se recarga sola.
       *[keys] ¡Te rodean! Pulsa { $ability } para usar tu habilidad. Se recarga sola.
    }
lesson-excavar-title = Excava
lesson-excavar =
    { $device ->
        [touch] Camina contra la pared para abrirte paso. El ojo, a cambio de vida, ve a través de la roca.
       *[keys] Camina contra la pared para abrirte paso. Con { $astral }, a cambio de vida, ves a través de la roca.
    }
lesson-objetivo-title = El objetivo
lesson-objetivo = Cada etapa tiene uno, y está escrito arriba. Quédate junto a cada prisionero hasta romper sus cadenas.
lesson-campana-title = La campana
lesson-campana = Es la única salida: quédate en su círculo. Esta te espera; las demás, no.
lesson-forja-title = La Forja
lesson-forja = Entre etapas, el oro compra, el hierro mejora las armas y la sangre las sobrecarga. Gasta lo que quieras y pulsa «Bajar».
