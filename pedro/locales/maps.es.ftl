
### What the map reader says. Classes and properties keep the names that Tiled shows.

map-more = y { $count } más
map-see-report = { $first } (y { $count } más: mira `cuarto map`)
map-unplayable = { $file } no se puede jugar; el informe dice por qué
map-warnings = Avisos de este mapa (`cuarto map` los da todos)

## Places

map-at-layer = capa '{ $name }'
map-at-object = objeto { $id } ({ $what }) de la capa '{ $layer }'
map-at-plain-object = objeto { $id } de la capa '{ $layer }'
map-at-route = ruta '{ $name }'
map-at-file = '{ $path }'
map-at-map-properties = las propiedades del mapa

## Why a file cannot be used

map-file-missing = el archivo no existe
map-file-not-a-file = no es un archivo
map-file-denied = no hay permiso para leerlo
map-file-unreadable = el sistema no puede leerlo
map-file-not-from-tiled = no es un archivo de Tiled de ese tipo
map-file-not-png = no es un PNG
map-file-damaged-png = está dañada o incompleta
map-file-huge-png = sus { $width }×{ $height } píxeles pasan de { $most } por lado

## The file as a whole

map-file = { $fault }
map-not-text = la línea { $line } no es texto UTF-8; guárdalo otra vez desde Tiled
map-not-xml-or-json = no es XML ni JSON; guárdalo desde Tiled
map-cut-short = el archivo está incompleto; guárdalo otra vez desde Tiled
map-damaged = el archivo está dañado en la línea { $line }, columna { $column }; guárdalo otra vez desde Tiled
map-wrong-json-value = línea { $line }, columna { $column }: falta un valor o no es del tipo correcto; guárdalo otra vez desde Tiled
map-wrong-root = contiene un <{ $found }> en lugar de un <{ $wanted }> de Tiled
map-bad-attribute = línea { $line }: { $name }="{ $value }" de <{ $tag }> no es un número válido
map-xml-entities = declara entidades XML, cosa que Tiled nunca hace; guárdalo otra vez desde Tiled
map-no-orientation = no es un mapa de Tiled: no tiene orientación
map-not-orthogonal = no se puede jugar un mapa de orientación { $orientation }; hazlo ortogonal
map-no-tile-size = sus casillas no tienen tamaño; ponlo en las propiedades del mapa

## Limits

map-past-file-limit = un mapa con sus archivos no puede pasar de { $most } MB; comprime sus capas o divídelo
map-past-budget = hace que el mapa, una vez descomprimido, pase de su límite de { $most } MB; usa menos imágenes, archivos u objetos, o más pequeños
map-image-past-budget = sus { $width }×{ $height } píxeles hacen que el mapa, una vez descomprimido, pase de su límite de { $most } MB; usa menos imágenes, o más pequeñas
map-too-many-attributes = un elemento tiene más de { $most } atributos; guárdalo otra vez desde Tiled
map-too-many-namespaces = declara más de { $most } espacios de nombres XML; guárdalo otra vez desde Tiled
map-groups-too-deep = hay más de { $most } niveles de grupos; desagrupa algunos
map-too-large = { $width }×{ $height } pasa de 4 millones de casillas; hazlo más pequeño
map-too-long = { $width }×{ $height } pasa de { $most } casillas por lado; hazlo más corto
map-too-many-tiles = hace que el mapa pase de 4 millones de casillas; hazlo más pequeño
map-too-far = está demasiado lejos del origen; acércala
map-too-many-walls = hay demasiadas paredes

## Tile data

map-too-few-cells = { $width }×{ $height } necesita { $wanted } casillas, pero solo tiene { $found }; guarda el mapa otra vez desde Tiled
map-too-many-cells = { $width }×{ $height } necesita { $wanted } casillas, pero tiene más; guarda el mapa otra vez desde Tiled
map-damaged-cells = los datos de sus casillas están dañados; guarda el mapa otra vez desde Tiled
map-not-a-tile-number = '{ $value }' no es un número de patrón; guarda el mapa desde Tiled
map-unknown-encoding = la codificación '{ $name }' es desconocida; usa CSV o base64
map-unknown-compression = la compresión '{ $name }' es desconocida; usa zlib, gzip o zstd

## Files that the map refers to

map-bad-tileset = no se puede leer el conjunto de patrones '{ $path }' ({ $cause }); devuélvelo a su sitio o incrústalo en el mapa
map-bad-template = no se puede leer su plantilla '{ $path }' ({ $cause }); devuélvela a su sitio o separa el objeto de ella
map-bad-image = no se puede leer la imagen '{ $path }' ({ $fault }), así que se omite y el suelo se dibuja con tinta
map-embedded-image = una imagen guardada dentro del archivo no se dibuja; guárdala como PNG junto al mapa
map-unknown-tile = el patrón { $number } no está en la imagen de ningún conjunto, así que no se dibuja; bórralo o arregla el conjunto

## Where the game differs from Tiled

map-unknown-setting = no se entiende { $name } '{ $value }', así que se ignora
map-blend-mode = el modo de mezcla '{ $mode }' no se admite; se dibuja como normal
map-collision-shapes = las formas de colisión de los patrones no se usan; cada uno llena toda su casilla
map-solid-parallax = el paralaje se ignora en una capa que Pedro pisa o que cubre una zona
map-solid-offset = su desplazamiento no es un número entero de casillas, así que lo que hace sólido o cubre se mueve a la casilla más cercana
map-style-ignored = { $attribute } se ignora en los objetos que dibuja el propio juego
map-text-parallax = el paralaje no mueve los objetos de texto
map-font-ignored = { $attribute } se ignora; el texto se escribe con la letra del juego
map-text-too-long = solo se escriben los primeros { $most } caracteres de su texto
map-shape-as-box = su forma ({ $shape }) cuenta como el rectángulo que la rodea
map-rotation-rounded = su rotación de { $degrees } grados cuenta como el cuarto de vuelta más cercano
map-rotation-ignored = el juego lo dibuja derecho, así que su rotación solo lo mueve
map-hidden-object = está oculto en Tiled pero sigue participando en el juego; bórralo para quitarlo
map-hidden-layer = está oculta en Tiled pero sus objetos siguen participando en el juego; bórralos para quitarlos
map-plain-shapes = las formas sin clase no se dibujan; dales una clase u ocúltalas
map-unknown-class = su clase es desconocida, así que se omite
map-only-drawn = la clase '{ $class }' es desconocida, así que sus objetos solo se dibujan

## Properties

map-not-a-number = su { $name } es '{ $value }'; pon un número
map-not-whole = su { $name } es { $value }; pon un número entero pequeño
map-not-either = su { $name } es '{ $value }'; pon { $first } o { $second }
map-not-a-kind = su { $name } es '{ $value }'; pon uno de estos: { $kinds }
map-out-of-range = su { $name } debe estar entre { $least } y { $most }
map-not-positive = su { $name } debe ser mayor que 0

## The level

map-no-start = no hay inicio; añade un punto de clase 'start' a una capa de objetos
map-second-start = solo cuenta el primer inicio; quita este
map-second-boss = un mapa tiene un solo jefe; borra este
map-too-small = es demasiado pequeño; haz que sea un rectángulo de al menos { $width } por { $height } casillas
map-no-exit = no hay salida, así que el nivel no puede terminar; añade un rectángulo de clase 'exit'
map-no-ground = no hay una capa de patrones llamada 'ground', así que nada es sólido
map-too-few-keys = hay más puertas cerradas que llaves; añade una 'key' o activa has_key en un enemigo
map-outside = está fuera del mapa; muévelo dentro
map-buried = está dentro de una pared o bajo un techo demasiado bajo; muévelo a un sitio despejado
map-door-to-nowhere = su 'to' es el objeto { $id }; haz que apunte a una puerta o a un ascensor
map-no-text = no dice nada; dale un 'text'

## Zones

map-second-cover = la zona { $zone } ya tiene cubierta; ponle otro número a esta
map-not-a-zone = '{ $value }' no es un número de zona; ponle un nombre como zone-2-cover
map-no-side = no nombra la zona de uno de sus lados; pon en { $name } el número de esa zona
map-wrong-side = no existe la zona { $zone }; nombra la zona { $meant }, con la que linda, o añade una capa zone-{ $zone }-cover
map-no-cover = la zona { $zone } no tiene una capa zone-{ $zone }-cover, así que nunca está oculta

## Routes

map-no-route = no está en ninguna ruta; dale una 'route'
map-no-order = dale un 'order', empezando por 0
map-missing-point = falta el punto { $order } antes de este; añádelo o renumera
map-repeated-order = repite el orden { $order }; renuméralo
map-bad-depth = su z es { $value }; ponla entre 0 (el frente) y 1 (el fondo)
map-faulty-route = su ruta '{ $name }' tiene errores; arréglala primero
map-empty-route = su ruta '{ $name }' no tiene puntos; añádele un path_point

## The first game's convention

map-no-spawn = no hay inicio; añade un punto llamado playerSpawn
map-no-zone-object = no nombra ninguna zona; haz que { $name } apunte a un objeto del grupo de una zona
map-missing-next = lleva al punto { $id }, que no existe; vuelve a poner su 'next'
map-door-as-wall = isDoor no se admite, así que es una pared que se rompe
