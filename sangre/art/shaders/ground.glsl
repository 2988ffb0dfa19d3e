// Near enough a sine, from two parabolas.
vec2 wave(vec2 angle) {
    vec2 turn = fract(angle * 0.15915) * 2.0 - 1.0;
    return 4.0 * turn * (abs(turn) - 1.0);
}

// The floor at a place, where a tile has the root colour `stone`, a `height` and a `slope`. Below a
// height of one half there is no stone, only its shadow on the soil.
vec3 ground(vec3 place, Glow glow, vec3 stone, float height, vec2 slope) {
    // Mud, broad patches, moss and nearness to rock.
    vec2 wavy = place.xz + wave(place.zx * 2.3 + place.xz * 0.9) * 0.17;
    vec4 cell = textureLod(cellMap, wavy * properties.extent.x, 0.0);
    vec3 soil = texture(soilMap, place.xz * 0.125).rgb;
    float lump = soil.b - 0.5;
    float wet = smoothstep(0.36, 0.46, cell.r - lump * 0.45 + (cell.b - 0.5) * 0.3);
    float drift = clamp((cell.g + lump + cell.a * 0.3 - 1.05 + properties.earth.a * 0.6) * 3.5, 0.0, 1.0);
    height -= max(drift, smoothstep(0.15, 0.5, cell.r));
    float paved = smoothstep(0.44, 0.56, height);

    vec2 soilSlope = slopeOf(soil);
    float soilShade = soil.b * 2.0;
    float stoneShade = 1.0 + lump * 0.7;
#ifdef FINE
    vec3 grit = texture(gritMap, place.xz * 0.5).rgb;
    vec3 wear = texture(wearMap, place.xz * 0.5).rgb;
    soilSlope += slopeOf(grit);
    soilShade *= grit.b * 2.0;
    slope += slopeOf(wear);
    stoneShade *= wear.b * 2.0;
    lump += (mix(grit.b, wear.b, paved) - 0.5) * 0.8;
#endif
    slope = mix(soilSlope, slope, paved);
    float hollow = 1.0 - 0.5 * smoothstep(0.0, 0.42, height);
    vec3 clay = mix(properties.earth.rgb * hollow, stone * stone * 0.55, paved);
    float damp = cell.b + lump * 1.3 + cell.a * 0.25 + (0.75 - height) * 0.5 * paved - 0.12 * paved;
    float mossy = smoothstep(0.04, 0.14, damp - 0.95 + properties.moss.a * 0.6);
    clay = mix(clay, properties.moss.rgb * mix(hollow, 1.0, paved), mossy * 0.8);
    clay *= mix(soilShade, stoneShade, paved) * (1.25 - cell.g * 0.6);

    float time = properties.mood.w;
    vec2 ripple = wave(place.zx * vec2(5.1, 4.3) + soil.b * 14.0 + time * vec2(1.3, 1.7)) * 0.08;
    float liquid = wet * properties.gloss.y;
    slope = mix(slope, ripple + soilSlope * 0.12, liquid);
    clay = mix(clay, properties.mud.rgb * mix(soilShade, 1.0, liquid * 0.7), wet) * (1.0 - 2.2 * wet * (1.0 - wet));

    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 towards = towardsLight(glow);
    vec3 light = glow.colour * (0.06 + 0.94 * max(dot(normal, towards), 0.0));
    light += properties.moon.rgb * (0.2 + 1.25 * max(dot(normal, vec3(-0.55, 0.7, 0.45)), 0.0));
    float gloss = mix(properties.gloss.x * paved * (1.0 - mossy) * stoneShade, properties.gloss.y, wet);
    vec3 shown = clay * light + glow.colour * gleam(normal, towards) * gloss * 0.07;
    shown += properties.moon.rgb * liquid * (0.05 + 0.22 * smoothstep(0.08, 0.16, slope.y + slope.x));
    shown *= 1.0 - smoothstep(0.0, 0.55, cell.a) * 0.86;

    // Lava is hottest in the cracks of its crust, and a stone as bright as fire glows.
    float heat = clamp(0.06 + cell.r * cell.r * 0.26 - lump * 2.3 + ripple.x, 0.0, 1.1);
    vec3 molten = properties.mud.rgb * vec3(1.0, 0.25 + 3.0 * heat * heat, 1.0) * heat * heat * 1.7;
    shown = mix(shown, molten + shown * 0.08, wet * wet * properties.mud.a);
    shown += stone * stone * smoothstep(0.55, 0.75, stone.r - stone.b) * paved * (0.7 + ripple.y * 3.0);
    return graded(shown, place, glow);
}
