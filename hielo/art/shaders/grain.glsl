@include lights.glsl

// How much the ice is black, powder, rime, and hidden by murk.
vec4 grainAt(vec3 p, float kind) {
    vec4 heaters = toLights(p, vec3(1.0, 0.0, 1.0));
    float cold = clamp((min(min(heaters.x, heaters.y), min(heaters.z, heaters.w)) - 1.0) * 14.0, 0.0, 1.0);
    return vec4(max(kind, 0.0), max(-kind, 0.0), cold * properties.span.w, hiddenAmongLights(p));
}
