# Advice, keywords and the codex. Their numbers come from data/*.ron.

## Advice on a card

gains = Mejora: { $weapons }
gains-all = Mejora todas tus armas
gains-none = No mejora ninguna de tus armas
evolves-with = Evoluciona con: { $object }
evolves-with-held = Evoluciona con { $object }, que ya tienes
joins-with = Se puede unir con tu arma: { $weapon }
inflicts-share = { $verb } por el { $share } del golpe
inflicts-charges = { $verb } (cargas: { $amount })
inflicts-seconds = { $verb } durante { $amount } s

## Keywords

keyword-stat = Atributo
keyword-status = Estado
keyword-term = Término
keyword-tag = Etiqueta de arma
keyword-none = Hace justo lo que dice.
stat-vida-help = La vida máxima que puedes tener. Con 0, caes.
stat-armadura-help = Cada punto te deja aguantar un { $armour } más de daño, y menos en las etapas hondas.
stat-regeneracion-help = La vida que recuperas cada segundo.
stat-robo_de_vida-help = La probabilidad de que un golpe te cure { $stolen } de vida, como mucho cada { $rest } s.
stat-dano-help = Sube todo el daño de tus armas, tu habilidad, tus aliados y tus objetos.
stat-dano_a_elites-help = Más daño a élites, Guardianes y jefes.
stat-velocidad_de_ataque-help = Todas tus armas atacan más seguido.
stat-critico-help = La probabilidad de que un golpe sea crítico y sume tu daño crítico.
stat-dano_critico-help = Lo que un golpe crítico hace de más frente a uno normal.
stat-recarga-help = La habilidad de tu clase vuelve antes. No afecta a las armas.
stat-area-help = Los tajos, estallidos, auras y proyectiles son más grandes.
stat-proyectiles-help = Proyectiles de más para cada arma que dispara o lanza.
stat-velocidad-help = Lo rápido que caminas.
stat-recoger-help = Desde cuán lejos vuelan hacia ti las almas y los recursos.
stat-experiencia-help = Las almas valen más, y subes antes de nivel.
stat-suerte-help = Cartas más raras, y más cofres y equipo de los élites.
stat-oro-help = Más oro en cada hallazgo.
stat-vetas-help = Más mineral de cada veta que excavas.
stat-excavar-help = Lo rápido que atraviesas la roca.
stat-excavar_lados-help = La parte de tu excavación que llega también a la roca de los lados.
stat-potencia-help = Tus golpes dejan más quemadura, veneno, sangrado, frío y maldición.
stat-dano_de_estados-help = La quemadura, el veneno y el sangrado hacen más daño.
stat-furia-help = Daño que ganas al perder vida: la mitad de esto a media vida, y todo con el último punto.
stat-dano_de_aliados-help = Tus invocaciones, tus construcciones y tu familiar hacen más daño.
stat-curacion-help = La comida, la regeneración y toda curación dan más vida.
stat-esquiva-help = La probabilidad de que un golpe no te dé, hasta el { $dodge }.
stat-rebotes-help = Las veces que un disparo recto salta a otro enemigo.
stat-atraviesa-help = Los enemigos que atraviesa un disparo recto.
stat-duracion-help = Las trampas, nubes, charcos y aliados duran más.
stat-eco-help = La probabilidad de que un arma vuelva a atacar en el acto, hasta el { $echo }.
stat-rata_dorada-help = Es más probable que en la etapa salga una rata dorada, cargada de oro.
status-quema = Quemadura
status-quema-help = Parte del golpe se repite en pocos segundos. Se acumula.
status-veneno = Envenenamiento
status-veneno-help = Parte del golpe se repite despacio. Se acumula.
status-sangrado = Sangrado
status-sangrado-help = Parte del golpe se repite, más despacio que el fuego y más rápido que el veneno. Se acumula.
status-frio = Frío
status-frio-help = Cada carga frena un { $slows }, hasta { $chills } cargas. Se pierde una por segundo.
status-aturdimiento = Aturdimiento
status-aturdimiento-help = Se queda quieto. Los élites se recuperan antes; Guardianes y jefes son inmunes.
status-miedo = Miedo
status-miedo-help = Huye de ti. Guardianes y jefes son inmunes.
status-encanto = Encanto
status-encanto-help = Pelea de tu lado. Solo la horda se deja encantar.
status-marca = Marca
status-marca-help = Todo golpe que recibe es crítico.
status-maldicion = Maldición
status-maldicion-help = Cada carga le hace recibir un { $curse } más de daño, hasta { $curses } cargas.

# `-words` has the parts of a card's text that call for the term, in lower case, with | between.
term-sobrecarga = Sobrecarga
term-sobrecarga-words = templada|maldita ·
term-sobrecarga-help = Un cambio permanente en un arma, que gana en sus niveles { $overcharges }. Las malditas dan más, pero cuestan algo.
term-evolucion = Evolución
term-evolucion-words = evol
term-evolucion-help = Con un arma de nivel { $level } y su objeto, un cofre ofrece el arma evolucionada.
term-union = Unión
term-union-words = unión|unir
term-union-help = Con las dos armas a nivel { $level }, un cofre ofrece hacerlas una, y libera un hueco.
term-escudo = Escudo
term-escudo-words = un escudo|sin escudo
term-escudo-help = Para un golpe entero, por fuerte que sea.
term-mezcla = Mezcla
term-mezcla-words = mezcla
term-mezcla-help = Una poción que cae después de otra de distinto elemento.
term-elite = Élite
term-elite-words = élite
term-elite-help = Un enemigo grande, con barra de vida. Guardianes y jefes también cuentan.
term-horda = Horda
term-horda-words = la horda
term-horda-help = Todos los enemigos que no son élites.
term-poder = % de daño
term-poder-words = % de daño
term-poder-help = En un arma, el 100 % es el daño de esa arma. En lo demás son { $might } de daño, que crecen un { $growth } por nivel y con tu Daño.
tag-help = Un tipo de arma. Las cartas de una etiqueta suben el daño de todas las armas que la tienen.
tag-a_dos_manos-help = El arma ataca también hacia atrás, con { $two-handed } de daño.
tag-de_cinto-help = El arma es más rápida, con { $sidearm } de daño. Las demás ganan { $beside-sidearm }.
tag-la_consentida-help = El arma gana { $favourite } de daño, y las demás quedan con { $beside-favourite }.
tag-bala_gorda-help = Todos sus proyectiles se vuelven uno enorme. Un arma sin proyectiles pega mucho más, y más despacio.

## The codex

codex-enemies = Enemigos
codex-weapons = Armas
codex-recipes = Recetas
codex-keywords = Palabras
codex-enemies-unknown = A este aún no lo has visto.
codex-weapons-unknown = Aún no has empuñado esta arma.
codex-recipes-unknown = Empuña su arma para conocer esta receta.
codex-figures = Vida base { $life } · Roce { $damage } · { $speed } m/s
codex-flies = Vuela sobre las paredes.
codex-haunts = Atraviesa las paredes.
codex-keeps-off = Guarda la distancia.
codex-from-walls = Sale de las paredes.
codex-deathless = Nada lo hiere.
codex-bug = Huye con un botín, y pronto se hunde.
codex-brood = Es de piedra mientras viva su cría.
attack-slam = Golpea el suelo: aléjate.
attack-cleave = Tajo al frente: ponte a su espalda.
attack-quake = Lanza un anillo: pégate, o aléjate mucho.
attack-charge = Embiste: hazte a un lado.
attack-volley = Dispara: la roca te cubre.
attack-rain = Hace llover escombros: no te pares.
attack-spokes = Golpea en líneas: ponte entre ellas.
attack-explode = Explota: corre.
attack-blink = Se esfuma y aparece a tu lado.
attack-burrow = Brota donde estabas parado.
attack-charm = Atrae a quien alcanza su llamada.
attack-gust = Su ráfaga te manda a volar.
attack-raise = Levanta más muertos.

## Bosses, as they enter

enemy-golem_osarios-wakes = Vuelve arrastrándose cada hueso que has regado.
enemy-abadesa-wakes = El llanto de los muros ha encontrado su boca.
enemy-gusano_sangre-wakes = La veta que picabas estaba viva.
enemy-obispo_hueco-wakes = Empieza la misa. No hay nadie bajo la mitra.
enemy-conde-wakes = Lleva siete años esperándote.
enemy-madre_piedra-wakes = Ha contado sus huevos.

## Results

origin-clase = Poderes de la clase
origin-aliados = Aliados
origin-cartas = Cartas legendarias
origin-objetos = Objetos
origin-equipo = Equipo
origin-reliquias = Reliquias
origin-bendiciones = Bendiciones
origin-sigilos = Sigilos
origin-entorno = Entorno
harm-night = La Noche Eterna
harm-lava = La lava
harm-bones = Un hueso caído del cielo
harm-explosion = Una explosión
harm-firedamp = El grisú
harm-glass = Un vitral
harm-roof = Un derrumbe
harm-blow = Un golpe perdido
