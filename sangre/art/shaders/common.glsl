// Shared by every shader. Colours are stored as square roots, so that 8 bits hold the dark ones.

@texture black lightColours lightWays poses spriteMap cellMap tileMap
@texture black soilMap cragMap gritMap wearMap rockMap
@property vec4 grid moon mist focus mood earth moss mud gloss extent

struct Glow {
    vec3 colour;
    // Towards the lights, on the floor; shorter under one, or between several.
    vec2 way;
    float mist;
};

vec2 onGrid(vec2 place) {
    return (place - properties.grid.xy) * properties.grid.z;
}

vec3 torchAt(vec2 place) {
    vec3 root = textureLod(lightColours, onGrid(place), 0.0).rgb;
    // Lights that pile up level off, so that no colour is bleached.
    vec3 light = root * root * 4.0;
    return light / (1.0 + 0.4 * light.r + 0.2 * light.g);
}

Glow glowAt(vec2 place) {
    vec3 more = textureLod(lightWays, onGrid(place), 0.0).rgb;
    return Glow(torchAt(place), more.xy * 2.0 - 1.0, more.z);
}

vec3 towardsLight(Glow glow) {
    return normalize(vec3(glow.way.x, 0.7, glow.way.y));
}

// The slope that a texture of relief holds.
vec2 slopeOf(vec3 relief) {
    return relief.xy * 4.0 - 2.008;
}

// How much of a light a wet or polished surface throws at the camera.
float gleam(vec3 normal, vec3 light) {
    float square = max(dot(normal, normalize(light + vec3(0.0, 0.81, 0.58))), 0.0);
    square *= square;
    square *= square;
    square *= square;
    square *= square;
    return square * square;
}

// Low mist, the dark at the screen's edge and the red of a wound.
vec3 shrouded(vec3 colour, vec3 place, Glow glow) {
    float mist = glow.mist * properties.mist.a * clamp(1.0 - place.y * 0.55, 0.25, 1.0);
    colour = mix(colour, properties.mist.rgb * (1.0 + 2.5 * glow.colour), mist);
    vec2 off = (place.xz - properties.focus.xy) * properties.focus.zw;
    float edge = min(dot(off, off), 1.0);
    colour *= 1.0 - edge * 0.75;
    return colour + vec3(0.13, 0.001, 0.003) * edge * edge * properties.mood.y;
}

// The astral pulse.
vec3 astral(vec3 colour) {
    float grey = sqrt(max(dot(colour, vec3(0.3, 0.55, 0.15)), 0.0));
    return mix(colour, (grey * 0.3 + grey * grey * 1.3) * vec3(0.2, 0.31, 0.5), properties.mood.x);
}

// Both, and the dimming behind a menu.
vec3 graded(vec3 colour, vec3 place, Glow glow) {
    return astral(shrouded(colour, place, glow)) * properties.mood.z;
}
