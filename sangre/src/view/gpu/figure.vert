// Figures are small on screen, so they are lit by the vertex.
out vec4 colour;

void main() {
    Posed it = posed();
    Glow glow = glowAt(it.place.xz);
    vec3 eye = normalize(fyrox_cameraData.position - it.place);
    float facing = clamp(dot(it.normal, eye), 0.0, 1.0);
    float rim = (1.0 - facing) * (1.0 - facing);
    float lit = max(dot(it.normal, towardsLight(glow)) * 0.7 + 0.3, 0.0);
    vec3 light = glow.colour * (lit * 0.8 + facing * 0.22) + moonlight(it.normal) * 1.7;
    vec3 clay = paint.rgb * paint.rgb;
    vec3 shown = clay * light + it.tint.rgb * mix(rim, 1.0, it.tint.a);
    shown = graded(shown, it.place, glow);
    colour = vec4(mix(clay * 1.3 * properties.mood.z, shown, paint.a), 1.0);
    gl_Position = onScreen(it.place);
}
