// Darkness, or deep water. `view/gloom.rs` fills these in.
// murk:  the colour that things fade to, and by how much.
// reach: the height at which it begins, over what depth it sets in, and the headlamp's range and power.
@property vec4 murk reach

// How much of a point the murk hides, with `lit` of other light on it.
float hidden(vec3 p, float lit) {
    vec4 reach = properties.reach;
    float head = clamp(1.0 - distance(p, fyrox_cameraData.position) / reach.z, 0.0, 1.0);
    float below = clamp((reach.x - p.y) / reach.y, 0.0, 1.0);
    return properties.murk.a * below * max(1.0 - head * reach.w - lit, 0.0);
}
