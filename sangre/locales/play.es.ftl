## The HUD

action-sigil-1 = Primer sigilo
action-sigil-2 = Segundo sigilo
stage-tutorial = Tutorial
help-minerals-title = Minerales
help-minerals = Se gastan en el Pozo de las Almas. Los dorados se pierden si caes antes de llegar a la campana.
doing-waiting-beside = Quédate a su lado para abrirlo
hint-egg = Lleva el huevo al osario, en el centro del mapa.
hint-hold = Mantén para la brújula: cuesta el { $share } de la vida
hint-resumed = Todo sigue como lo dejaste. Muévete para continuar.
foe-warded = Piedra: mata a su cría ({ $brood })
banner-reliquary = Aparece el Relicario
banner-egg = Las gárgolas despiertan
banner-spare-egg = Un huevo de más: oro y almas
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

## Pings and phrases

action-ping = Señal y frases
help-ping = Con un toque le señalas al grupo lo que apuntas o tienes delante. Mantén, ve hacia una frase y suelta para decirla.
refusal-too-soon = Espera un momento para dar otra señal
signal-from = { $name }: { $text }
signal-place = Aquí
phrase-help = ¡Ayuda!
phrase-yes = Sí
phrase-coming = Ya voy
phrase-thanks = Gracias
phrase-this-way = ¡Por aquí!
phrase-to-the-bell = ¡A la campana!
phrase-wait = Un momento
phrase-no = No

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
lesson-excavar = Camina contra la pared para excavarla. Cuando la horda te cerque, esa es tu salida.
lesson-pulso-title = La visión astral
lesson-pulso =
    { $device ->
        [touch] Toca el ojo para entrever vetas y prisioneros a través de la roca. Cada vistazo cuesta { $life } de vida.
       *[keys] Pulsa { $astral } para entrever vetas y prisioneros a través de la roca. Cada vistazo cuesta { $life } de vida.
    }
lesson-brujula-title = La brújula de sangre
lesson-brujula =
    { $device ->
        [touch] Mantén la brújula y señalará el objetivo más cercano. Te quita el { $share } de la vida: úsala si te pierdes.
       *[keys] Mantén { $sigil } y la brújula señalará el objetivo más cercano. Te quita el { $share } de la vida: úsala si te pierdes.
    }
lesson-guardian-title = La barra y el Guardián
lesson-guardian = El tiempo y el objetivo llenan la barra de arriba. Al llenarse despierta el Guardián. Mátalo, y no pises lo rojo.
lesson-evolucion-title = Las evoluciones
lesson-evolucion = Un arma de nivel { $level }, con su objeto, evoluciona en un cofre. Acabas de recibir ambas cosas: abre el cofre.
lesson-objetivo-title = El objetivo
lesson-objetivo = Cada etapa tiene uno, y está escrito arriba. Quédate junto a cada prisionero hasta romper sus cadenas.
lesson-campana-title = La campana
lesson-campana = Es la única salida: quédate en su círculo. Esta te espera; las demás, no.
lesson-forja-title = La Forja
lesson-forja = Entre etapas, el oro compra, el hierro mejora las armas y la sangre las sobrecarga. Gasta lo que quieras y pulsa «Bajar».
