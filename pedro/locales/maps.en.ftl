
### What the map reader says. Classes and properties keep the names that Tiled shows.

map-more = and { $count } more
map-see-report = { $first } (and { $count } more: see `cuarto map`)
map-unplayable = { $file } cannot be played; the report says why
map-warnings = Notes on this map (`cuarto map` lists them all)

## Places

map-at-layer = layer '{ $name }'
map-at-object = object { $id } ({ $what }) in layer '{ $layer }'
map-at-plain-object = object { $id } in layer '{ $layer }'
map-at-route = route '{ $name }'
map-at-file = '{ $path }'
map-at-map-properties = the map's properties

## Why a file cannot be used

map-file-missing = no such file
map-file-not-a-file = it is not a file
map-file-denied = permission denied
map-file-unreadable = the system cannot read it
map-file-not-from-tiled = it is not a Tiled file of that kind
map-file-not-png = it is not a PNG
map-file-damaged-png = it is damaged or cut short
map-file-huge-png = its { $width }×{ $height } pixels are past { $most } a side

## The file as a whole

map-file = { $fault }
map-not-text = line { $line } is not UTF-8 text; save it again from Tiled
map-not-xml-or-json = it is neither XML nor JSON; save it from Tiled
map-cut-short = the file is cut short; save it again from Tiled
map-damaged = the file is damaged at line { $line }, column { $column }; save it again from Tiled
map-wrong-json-value = line { $line }, column { $column }: a value is missing or of the wrong type; save it again from Tiled
map-wrong-root = it holds a <{ $found }> where a Tiled <{ $wanted }> should be
map-bad-attribute = line { $line }: { $name }="{ $value }" of <{ $tag }> is not a number that fits
map-xml-entities = it declares XML entities, which Tiled never writes; save it again from Tiled
map-no-orientation = it is not a Tiled map: it has no orientation
map-not-orthogonal = { $orientation } maps cannot be played; make it orthogonal
map-no-tile-size = its tiles have no size; set one in the map's properties

## Limits

map-past-file-limit = a map with its files may not pass { $most } MB; compress its layers or split it
map-past-budget = it takes the map past its budget of { $most } MB once unpacked; use fewer or smaller images, files or objects
map-image-past-budget = its { $width }×{ $height } pixels take the map past its budget of { $most } MB once unpacked; use fewer or smaller images
map-too-many-attributes = an element has more than { $most } attributes; save it again from Tiled
map-too-many-namespaces = it declares more than { $most } XML namespaces; save it again from Tiled
map-groups-too-deep = groups are nested more than { $most } deep; ungroup some
map-too-large = { $width }×{ $height } is past 4 million tiles; make it smaller
map-too-long = { $width }×{ $height } is past { $most } tiles a side; make it shorter
map-too-many-tiles = it takes the map past 4 million tiles; make it smaller
map-too-far = it lies too far from the origin; move it nearer
map-too-many-walls = there are too many walls

## Tile data

map-too-few-cells = { $width }×{ $height } needs { $wanted } tiles, but it holds only { $found }; save the map again from Tiled
map-too-many-cells = { $width }×{ $height } needs { $wanted } tiles, but it holds more; save the map again from Tiled
map-damaged-cells = its tile data is damaged; save the map again from Tiled
map-not-a-tile-number = '{ $value }' is not a tile number; save the map from Tiled
map-unknown-encoding = the encoding '{ $name }' is unknown; use CSV or base64
map-unknown-compression = the compression '{ $name }' is unknown; use zlib, gzip or zstd

## Files that the map refers to

map-bad-tileset = the tileset '{ $path }' cannot be read ({ $cause }); put it back, or embed it in the map
map-bad-template = its template '{ $path }' cannot be read ({ $cause }); put it back, or detach the object from it
map-bad-image = the image '{ $path }' cannot be read ({ $fault }), so it is left out and the ground is drawn in ink
map-embedded-image = an image stored inside the file is not drawn; save it as a PNG beside the map
map-unknown-tile = tile { $number } is in none of the tilesets' images, so it is not drawn; erase it, or mend the tileset

## Where the game differs from Tiled

map-unknown-setting = { $name } '{ $value }' is not understood, so it is ignored
map-blend-mode = the blend mode '{ $mode }' is not supported; it is drawn as normal
map-collision-shapes = tiles' collision shapes are not used; each tile fills its whole cell
map-solid-parallax = parallax is ignored on a layer that Pedro stands on or that covers a zone
map-solid-offset = its offset is not a whole number of tiles, so what it makes solid or covers moves to the nearest tile
map-style-ignored = { $attribute } is ignored for the objects that the game draws itself
map-text-parallax = parallax does not move text objects
map-font-ignored = { $attribute } is ignored; text is written in the game's own hand
map-text-too-long = only the first { $most } characters of its text are written
map-shape-as-box = its shape ({ $shape }) counts as the rectangle around it
map-rotation-rounded = its rotation of { $degrees } degrees counts as the nearest quarter turn
map-rotation-ignored = the game draws it upright, so its rotation only moves it
map-hidden-object = it is hidden in Tiled but still takes part in play; delete it to take it out
map-hidden-layer = it is hidden in Tiled but its objects still take part in play; delete them to take them out
map-plain-shapes = shapes with no class are not drawn; give them a class, or hide them
map-unknown-class = its class is unknown, so it is left out
map-only-drawn = the class '{ $class }' is unknown, so its objects are only drawn

## Properties

map-not-a-number = its { $name } is '{ $value }'; make it a number
map-not-whole = its { $name } is { $value }; make it a small whole number
map-not-either = its { $name } is '{ $value }'; make it { $first } or { $second }
map-not-a-kind = its { $name } is '{ $value }'; make it one of { $kinds }
map-out-of-range = its { $name } must be from { $least } to { $most }
map-not-positive = its { $name } must be over 0

## The level

map-no-start = there is no start; add a point of class 'start' to an object layer
map-second-start = only the first start counts; remove this
map-second-boss = a map has one boss; delete this one
map-too-small = it is too small; make it a rectangle of at least { $width } by { $height } tiles
map-no-exit = there is no exit, so the level cannot end; add a rectangle of class 'exit'
map-no-ground = there is no tile layer named 'ground', so nothing is solid
map-too-few-keys = there are more locked doors than keys; add a 'key', or set an enemy's has_key
map-outside = it lies outside the map; move it in
map-buried = it is inside a wall or under too low a ceiling; move it into the open
map-door-to-nowhere = its 'to' is object { $id }; point it at a door or a lift
map-no-text = it says nothing; give it a 'text'

## Zones

map-second-cover = zone { $zone } already has a cover; give this one another number
map-not-a-zone = '{ $value }' is not a zone's number; name it like zone-2-cover
map-no-side = it names no zone on one side; set { $name } to that zone's number
map-wrong-side = there is no zone { $zone }; name zone { $meant }, which it touches, or add a layer zone-{ $zone }-cover
map-no-cover = zone { $zone } has no layer zone-{ $zone }-cover, so it is never hidden

## Routes

map-no-route = it is in no route; give it a 'route'
map-no-order = give it an 'order', from 0
map-missing-point = point { $order } is missing before it; add it, or renumber
map-repeated-order = it repeats the order { $order }; renumber it
map-bad-depth = its z is { $value }; make it from 0 (the front) to 1 (the far end)
map-faulty-route = its route '{ $name }' is faulty; mend that first
map-empty-route = its route '{ $name }' has no points; add a path_point to it

## The first game's convention

map-no-spawn = there is no start; add a point named playerSpawn
map-no-zone-object = it names no zone; point { $name } at an object in a zone's group
map-missing-next = it leads to the missing point { $id }; set its 'next' anew
map-door-as-wall = isDoor is not supported, so it is a wall that breaks
