// The floor for the lowest quality: the same stones, soil and moss. Its relief is lit from one side, and
// its light and what changes slowly are worked out by the vertex, of which there is one for each cell.
@include common.glsl

@vertex
@include vertex.glsl

// In the soil's picture, and in the atlas of tiles.
out vec4 uv;
// The light that `shrouded` lets through, then how much moss would grow.
out vec4 light;
// What `shrouded` makes of black, then how much soil would drift over the stones.
out vec4 haze;
// The share of its own light that `shrouded` lets through.
out float kept;

#ifdef MUD
// The light that a wet place mirrors, then how readily mud spreads.
out vec4 sheen;
#endif

void main() {
    uv = vec4(position.xz * 0.125, extra.xy);
    Glow glow = glowAt(position.xz);
    vec4 cell = textureLod(cellMap, position.xz * properties.extent.x, 0.0);
    vec3 black = shrouded(vec3(0.0), position, glow);
        kept = (shrouded(vec3(1.0), position, glow).g - black.g) * properties.mood.z;
    float unshaded = kept * (1.0 - min(cell.a * 2.0, 1.0) * 0.8);
    float patches = 1.25 - cell.g * 0.6;
        vec3 lit = (glow.colour * 0.72 + properties.moon.rgb * 1.05) * unshaded * patches;
    // The astral pulse recolours the light, as it would a floor of plain earth.
    vec3 dark = astral(black * properties.mood.z);
    lit = (astral(lit * properties.earth.rgb + black * properties.mood.z) - dark) / max(properties.earth.rgb, 1e-4);
    light = vec4(lit, cell.b + cell.a * 0.25 - 0.99 + properties.moss.a * 0.6);
    haze = vec4(dark, cell.g + cell.a * 0.3 - 1.05 + properties.earth.a * 0.6);

#ifdef MUD
    sheen = vec4((properties.moon.rgb * 0.09 + glow.colour * 0.015) * properties.gloss.y * unshaded, (cell.b - 0.5) * 0.3);
#endif
    gl_Position = onScreen(position);
}

@fragment
in vec4 uv;
in vec4 light;
in vec4 haze;
in float kept;

#ifdef MUD
in vec4 sheen;
#endif
out vec4 result;

void main() {
    vec4 tile = texture(tileMap, uv.zw);
    vec3 soil = texture(soilMap, uv.xy).rgb;
    vec2 soilSlope = slopeOf(soil);
    float lump = soil.b - 0.5;
    float drift = (haze.a + lump) * 3.5;
#ifdef MUD
    float mud = textureLod(cellMap, (uv.xy * 8.0 + soilSlope * 0.1) * properties.extent.x, 0.0).r;
    float wet = smoothstep(0.36, 0.46, mud - lump * 0.45 + sheen.a);
    drift = max(drift, mud * 2.86 - 0.43);
#else
    float wet = 0.0;
#endif
    float height = tile.a - clamp(drift, 0.0, 1.0);
    float paved = clamp(height * 10.0 - 4.5, 0.0, 1.0);

    vec3 stone = tile.rgb * tile.rgb;
    float mossy = clamp((light.a + lump * 1.3 + (0.255 - height * 0.5) * paved) * 8.0, 0.0, 0.8);
    vec3 clay = mix(mix(properties.earth.rgb, stone * 0.55, paved), properties.moss.rgb, mossy);
    float hollow = 1.0 - clamp(height * 1.19, 0.0, 0.5);
    clay *= mix(soil.b * 2.0 * hollow, 1.0 + lump * 0.7, paved);
#ifdef MUD
    clay = mix(clay, properties.mud.rgb * (0.4 + 1.2 * soil.b), wet) * (1.0 - 2.2 * wet * (1.0 - wet));
#endif
    float relief = max(1.0 + dot(soilSlope, vec2(0.45, -0.36)) * (1.0 - max(paved, wet)), 0.2);
    vec3 shown = clay * relief * light.rgb;
#ifdef MUD
    shown += sheen.rgb * wet * max(1.0 + (soilSlope.x + soilSlope.y) * 1.5, 0.0);
    float heat = clamp(0.06 + mud * mud * 0.26 - lump * 2.3, 0.0, 1.1);
    heat *= heat;
    vec3 molten = properties.mud.rgb * vec3(1.0, 0.25 + 3.0 * heat, 1.0) * heat * 1.7;
    shown = mix(shown, molten * kept, wet * wet * properties.mud.a);
#endif
    shown += stone * clamp((tile.r - tile.b) * 3.5 - 1.925, 0.0, 0.7) * paved * kept;
    result = vec4(shown + haze.rgb, 1.0);
}
