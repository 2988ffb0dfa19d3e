// `surface` is the normal, and the grain: 0 for none, 1 for rock and 2 for masonry.
in vec3 place;
in vec4 colour;
in vec4 surface;
out vec4 result;

void main() {
    vec3 normal = normalize(surface.xyz);
    Glow glow = glowAt(place.xz + normal.xz * 0.3);
    vec2 uv = normal.y > 0.7 ? place.xz * 0.125 : vec2(place.x + place.z, place.y * 1.6) * 0.16;
    vec3 grains = texture(grain, uv).rgb;
    float masonry = clamp(surface.w - 1.0, 0.0, 1.0);
    float relief = mix(0.6, mix(grains.b, grains.g, masonry), min(surface.w, 1.0));
    // Lights hang at a man's height, so they graze the tops.
    float above = 1.0 - 0.62 * smoothstep(0.75, 0.95, normal.y) * step(1.0, place.y);
    float lit = max(dot(normal, towardsLight(glow)) * 0.8 + 0.2, 0.0) * above;
    vec3 light = glow.colour * lit + moonlight(normal);
    vec3 shown = graded(colour.rgb * light * (0.16 + relief * relief * 2.3), place, glow);
    float facet = 0.15 + 1.3 * pow(max(dot(normal, vec3(-0.42, 0.66, 0.62)), 0.0), 2.0);
    result = vec4(mix(colour.rgb * facet * properties.mood.z, shown, colour.a), 1.0);
}
