// The floor for the lowest quality: the same stones, soil, moss and mud, with no ripples. Its relief is lit
// from one side, and what changes slowly is worked out by the vertex.
@include common.glsl

@vertex
@include vertex.glsl

out vec2 place;
// In the atlas of tiles.
out vec2 uv;
// What `shrouded` makes of black, and how much of a colour it keeps.
out vec4 haze;

void main() {
    place = position.xz;
    uv = extra.xy;
    Glow glow = glowAt(position.xz);
    haze = vec4(shrouded(vec3(0.0), position, glow), 0.0);
    haze.a = shrouded(vec3(1.0), position, glow).g - haze.g;
    gl_Position = onScreen(position);
}

@fragment
in vec2 place;
in vec2 uv;
in vec4 haze;
out vec4 result;

void main() {
    vec4 tile = texture(tileMap, uv);
    vec3 soil = texture(soilMap, place * 0.125).rgb;
    vec2 soilSlope = slopeOf(soil);
    vec4 cell = textureLod(cellMap, (place + soilSlope * 0.1) * properties.extent.x, 0.0);
    float lump = soil.b - 0.5;
    float wet = smoothstep(0.36, 0.46, cell.r - lump * 0.45 + (cell.b - 0.5) * 0.3);
    float drift = (cell.g + lump + cell.a * 0.3 - 1.05 + properties.earth.a * 0.6) * 3.5;
    float height = tile.a - clamp(max(drift, cell.r * 2.86 - 0.43), 0.0, 1.0);
    float paved = clamp(height * 10.0 - 4.5, 0.0, 1.0);

    float hollow = 1.0 - clamp(height * 1.19, 0.0, 0.5);
    vec3 stone = tile.rgb * tile.rgb;
    vec3 clay = mix(properties.earth.rgb * hollow, stone * 0.55, paved);
    float damp = cell.b + lump * 1.3 + cell.a * 0.25 + (0.255 - height * 0.5) * paved;
    float mossy = clamp((damp - 0.99 + properties.moss.a * 0.6) * 8.0, 0.0, 0.8);
    clay = mix(clay, properties.moss.rgb * mix(hollow, 1.0, paved), mossy);
    clay *= mix(soil.b * 2.0, 1.0 + lump * 0.7, paved) * (1.25 - cell.g * 0.6);
    clay = mix(clay, properties.mud.rgb * (0.4 + 1.2 * soil.b), wet) * (1.0 - 2.2 * wet * (1.0 - wet));

    float relief = max(1.0 + dot(soilSlope, vec2(0.45, -0.36)) * (1.0 - max(paved, wet)), 0.2);
    vec3 torch = torchAt(place);
    vec3 shown = clay * relief * (torch * 0.72 + properties.moon.rgb * 1.05);
    float sheen = wet * properties.gloss.y * max(1.0 + (soilSlope.x + soilSlope.y) * 1.5, 0.0);
    shown += (properties.moon.rgb * 0.09 + torch * 0.015) * sheen;
    shown *= 1.0 - smoothstep(0.0, 0.55, cell.a) * 0.86;

    float heat = clamp(0.06 + cell.r * cell.r * 0.26 - lump * 2.3, 0.0, 1.1);
    heat *= heat;
    vec3 molten = properties.mud.rgb * vec3(1.0, 0.25 + 3.0 * heat, 1.0) * heat * 1.7;
    shown = mix(shown, molten, wet * wet * properties.mud.a);
    shown += stone * clamp((tile.r - tile.b) * 3.5 - 1.925, 0.0, 0.7) * paved;
    result = vec4(pulsed(shown * haze.a + haze.rgb), 1.0);
}
