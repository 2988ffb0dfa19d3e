// The whole floor is one quad. `cells` says where it is mud, paved, mossy or by a wall, and
// `grain` holds the heights of earth (red) and of flagstones (green).
in vec3 place;
in vec4 colour;
in vec4 surface;
out vec4 result;

void main() {
    Glow glow = glowAt(place.xz);
    vec4 cell = textureLod(cells, place.xz * surface.x, 0.0);
    vec2 uv = place.xz * 0.125;
    vec3 here = texture(grain, uv).rgb;
    // The height a little nearer the light gives the slope towards it.
    vec3 nearer = texture(grain, uv + (glow.way + vec2(-0.2, 0.2)) * 0.0045).rgb;

    float paved = smoothstep(0.46, 0.54, cell.g + (here.g - 0.5) * 0.55 + (here.b - 0.5) * 0.2);
    float height = mix(0.2 + here.r * 0.6, here.g, paved);
    float slope = height - mix(0.2 + nearer.r * 0.6, nearer.g, paved);
    vec3 clay = mix(properties.earth.rgb, properties.paving.rgb, paved);
    float mossy = smoothstep(0.42, 0.8, cell.b + (0.5 - height) * 0.6 + (here.r - 0.5) * 0.7);
    clay = mix(clay, properties.moss.rgb, mossy * 0.85) * (0.3 + height * height * 1.5);

    float wet = smoothstep(0.38, 0.5, cell.r + (0.5 - here.r) * 0.4);
    float bank = 1.0 - 2.4 * wet * (1.0 - wet);
    clay = mix(clay, properties.mud.rgb * (0.3 + here.r * 1.5), wet) * bank;
    float gleam = wet * smoothstep(0.04, 0.12, here.r - nearer.r) * 0.06;

    float lit = clamp(1.0 + slope * 2.4 * (1.0 - 0.6 * wet), 0.25, 1.9);
    vec3 light = (glow.colour * towardsLight(glow).y + properties.moon.rgb * 0.9) * lit;
    float open = 1.0 - smoothstep(0.0, 0.62, cell.a) * 0.82;
    float heat = 1.25 - here.r * 1.5 + 0.1 * sin(properties.mood.w * 1.3 + here.b * 9.0);
    vec3 molten = properties.mud.rgb * vec3(1.0, 0.3 + 2.0 * heat * heat, 1.0) * heat * heat * 1.5;
    vec3 shown = mix((clay + gleam) * light * open, molten, wet * wet * properties.mud.a);
    result = vec4(graded(shown, place, glow), 1.0);
}
