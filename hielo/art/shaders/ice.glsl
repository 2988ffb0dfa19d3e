// What both ice shaders have.
//
// A vertex's colour: openness, thickness, when it last melted, and black ice less powder.
// span: the module's top and floor, how far into its last stretch it is, and whether it has rime.
// spot: where the jet ends, and its radius. heat: the jet's colour and strength.
@property vec4 ice depths nextIce nextDepths span spot heat

// The ice's slow changes: broad patches on its surface, and cloud a little way in.
vec4 patchesAt(vec3 p) {
    return textureLod(noise, p * 0.19, 0.0);
}

float cloudAt(vec3 p, vec3 ray) {
    return textureLod(noise, (p + ray * 0.9) * 0.16 + 0.4, 0.0).g;
}

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// Fourteen dashes round the origin: the sign of sin(14 * angle), by complex powers, which are cheaper.
float dashes(vec2 at) {
    vec2 second = times(at, at);
    vec2 fourth = times(second, second);
    return step(0.0, times(times(fourth, fourth), times(fourth, second)).y);
}
