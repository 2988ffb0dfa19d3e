// Rock for the lowest quality. Its facets are small, so they are lit by the vertex, and a pixel only
// adds the crags and the joints. `extra` is the normal, and the grain: 1 for rock and 2 for masonry.
@include common.glsl

@vertex
@include vertex.glsl

out vec2 along;
// How much of rock and of masonry there is, and how much the crags catch the moon.
out vec3 grain;
out vec3 lit;
out vec3 haze;

void main() {
    vec3 normal = normalize(extra.xyz);
    vec3 colour = paint.rgb * paint.rgb;
    Glow glow = glowAt(position.xz + normal.xz * 0.3);
    bool level = normal.y > 0.7;
    float rocky = min(extra.w, 1.0);
    float masonry = clamp(extra.w - 1.0, 0.0, 1.0);
    along = level ? position.xz : vec2(position.x + position.z, position.y * 1.7);
    grain = vec3(rocky, masonry, rocky * (level ? 1.0 - 0.7 * masonry : 0.15));

    float patches = textureLod(cellMap, position.xz * properties.extent.x, 0.0).b;
    float damp = patches + normal.y * 0.12 + max(0.45 - position.y, 0.0) * 0.5;
    float mossy = smoothstep(-0.05, 0.27, damp - 1.0 + properties.moss.a * 0.6) * rocky;
    vec3 clay = mix(colour, properties.moss.rgb * min(colour.g * 12.0, 1.3), mossy * 0.65);
    clay *= min(0.4 + position.y * 0.75 + (1.0 - rocky), 1.0);

    float above = 1.0 - 0.7 * smoothstep(0.75, 0.95, normal.y) * step(1.0, position.y);
    float facet = 0.24 + 0.9 * pow(max(dot(normal, vec3(-0.5, 0.75, 0.43)), 0.001), 3.0);
    float torch = max(dot(normal, towardsLight(glow)) * 0.8 + 0.2, 0.0) * above;
    vec3 moon = properties.moon.rgb * (0.3 + 1.7 * max(dot(normal, vec3(-0.55, 0.7, 0.45)), 0.0));
    vec3 dark = graded(vec3(0.0), position, glow);
    lit = (graded(clay * (glow.colour * torch + moon), position, glow) - dark) * paint.a;
    haze = mix(colour * facet * properties.mood.z, dark, paint.a);
    gl_Position = onScreen(position);
}

@fragment
@include courses.glsl

in vec2 along;
in vec3 grain;
in vec3 lit;
in vec3 haze;
out vec4 result;

void main() {
    vec3 crag = texture(cragMap, along * 0.125).rgb;
    float shade = mix(crag.b * 2.0, (0.6 + crag.b * 0.8) * courses(along * vec2(1.1, 1.7)), grain.y);
    float relief = max(1.0 + dot(slopeOf(crag), vec2(0.5, -0.4)) * grain.z, 0.25);
    result = vec4(lit * mix(1.0, shade, grain.x) * relief + haze, 1.0);
}
