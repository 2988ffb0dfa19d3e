@include common.glsl

@vertex
@include vertex.glsl

// Figures are small on screen, so they are lit by the vertex.
out vec3 colour;
#ifdef FINE
// A place on the model's surface, and how much of a grain shows there.
out vec3 grain;
#endif

void main() {
    Posed it = posed();
    Glow glow = glowAt(it.place.xz);
    float facing = clamp(dot(it.normal, normalize(fyrox_cameraData.position - it.place)), 0.0, 1.0);
    float rim = (1.0 - facing) * (1.0 - facing);
    // Part of the light comes from the camera's left, or a figure before a torch would be black.
    float lit = max(dot(it.normal, towardsLight(glow)), 0.0);
    float key = max(dot(it.normal, vec3(-0.42, 0.66, 0.62)), 0.0);
    vec3 light = glow.colour * (0.03 + lit * lit * 0.5 + key * key * 0.5);
    // What has a tint takes part in the game, and stands out of the scenery.
    light += properties.moon.rgb * (0.5 + key * 2.0);
    light = light * mix(0.62, 1.0, step(0.001, it.tint.r + it.tint.g)) + it.tint.rgb * key * 0.4;
    vec3 clay = paint.rgb * paint.rgb;
    vec3 shown = clay * light + it.tint.rgb * mix(rim * rim * 0.5, 0.5, it.tint.a) * (0.3 + paint.g);
    // Even white stays short of what blooms.
    shown /= 1.0 + max(shown.g - 0.3, 0.0) * 1.5;
    shown = graded(shown, it.place, glow);
    colour = mix(clay * (0.35 + key * key * 0.85) * properties.mood.z, shown, paint.a);
#ifdef FINE
    // What is grey is stone or iron.
    float grey = 1.0 - min(length(paint.rgb - paint.gbr) * 6.0, 0.75);
    grain = vec3(position.x + position.z * 0.6, position.y + position.z * 0.8, grey * paint.a);
#endif
    gl_Position = pulled(it.place, 0.0);
}

@fragment
in vec3 colour;
#ifdef FINE
in vec3 grain;
#endif
out vec4 result;

void main() {
    result = vec4(colour, 1.0);
#ifdef FINE
    result.rgb *= mix(1.0, texture(wearMap, grain.xy * 0.8).b * 2.0, grain.z);
#endif
}
