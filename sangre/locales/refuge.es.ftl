## The refuge

refuge = El refugio
refuge-blurb = Aquí no llega la Noche. Solo se juega el orgullo.
refuge-yours = Tu récord
refuge-best = Tu récord: { $best }
refuge-record = ¡Nuevo récord!
refuge-record-kept = Queda grabado en la viga.
refuge-seconds = { $seconds },{ $tenths } s
refuge-again = Otra vez
refuge-leave = Al refugio

## Patear el barril

refuge-barrel = Patear el barril
refuge-barrel-about = Tumba calaveras entre pilares. Con cada rebote valen más, hasta cuatro veces.
refuge-barrel-unit = puntos
refuge-barrel-over = Sin patadas
refuge-barrel-touch = Toca en cualquier parte, jala hacia atrás y suelta.
refuge-barrel-keys = Pulsa en cualquier parte, jala hacia atrás y suelta. O apunta con { $left }/{ $right } y mide la fuerza con { $up }/{ $down }.
refuge-barrel-pad = Izquierda y derecha apuntan. Arriba y abajo miden la fuerza.
refuge-kick = Patear
refuge-kicks =
    { $left ->
        [0] última patada
        [one] queda 1 patada
       *[other] quedan { $left } patadas
    }
refuge-cleared = ¡Todas! +2 patadas

## La taberna

refuge-tavern = La taberna
refuge-tavern-about = Veintiuno con dados contra el tabernero, por ceniza de mentiras.
refuge-tavern-unit = ceniza de mentiras
refuge-tavern-rules = Acércate a 21 sin pasarte: justo 21 paga el doble. El tabernero pide hasta 17. El récord es tu bolsa más llena.
refuge-innkeeper = Tabernero
refuge-you = Tú
refuge-all-in = Todo
refuge-throw = Otro dado
refuge-stand = Me planto
refuge-stake-asked = ¿Cuánto apuestas?
refuge-stake = Apuesta: { $stake }
refuge-risk = Apuesta: { $stake } · Riesgo: { $faces } de 6
refuge-verdict-twenty-one = ¡Veintiuno! Paga el doble
refuge-verdict-higher = Ganas la mano
refuge-verdict-innkeeper-bust = ¡El tabernero se pasa!
refuge-verdict-tie = Empate
refuge-verdict-lower = Gana el tabernero
refuge-verdict-bust = Te pasaste
refuge-says-welcome = Siéntate. Los dados son de hueso; no preguntes de quién.
refuge-says-safe = Con eso no asustas a nadie. Tira otro.
refuge-says-risky = ¿Otro más? Te tiembla la mano…
refuge-says-mine = Me toca. Mira y aprende.
refuge-says-twenty-one = ¡Por las barbas del Conde! Toma el doble.
refuge-says-higher = Suerte de principiante. ¿Otra?
refuge-says-innkeeper-bust = ¡Esta mesa cojea!
refuge-says-tie = Ni tuya ni mía. Recoge lo tuyo.
refuge-says-lower = La casa agradece tu visita.
refuge-says-bust = La codicia, criatura, la codicia.
refuge-says-lent = ¿Sin un grano? Te fío 50. Me los pagas cuando amanezca.

## La campana de práctica

refuge-bells = La campana de práctica
refuge-bells-about = Esquiva las campanas que caen y las calaveras que ruedan. La sombra avisa.
refuge-bells-unit = en pie
refuge-bells-over = ¡Talán!
refuge-bells-touch = Arrastra para correr. El botón da un quiebro: nada te toca.
refuge-bells-keys = Corre con { $walk }. { $dash } da un quiebro: nada te toca.
refuge-run = ¡Corre!
refuge-grazed = ¡Por un pelo!
