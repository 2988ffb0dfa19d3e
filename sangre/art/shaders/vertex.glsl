layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 extra;

vec4 onScreen(vec3 place) {
    return fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// Nearer the eye by the node's pull, and at the same place on screen.
vec4 pulled(vec3 place, float less) {
    float pull = fyrox_instanceData.worldMatrix[3].y - less;
    return onScreen(place + normalize(fyrox_cameraData.position - place) * pull);
}

// A joint takes four texels of `poses`: three rows of its matrix, and its figure's tint.
struct Posed {
    vec3 place;
    vec3 normal;
    vec4 tint;
};

Posed posed() {
    int joint = int(extra.w + fyrox_instanceData.worldMatrix[3].x + 0.5);
    ivec2 texel = ivec2((joint & 63) * 4, joint >> 6);
    vec4 x = texelFetch(poses, texel, 0);
    vec4 y = texelFetch(poses, texel + ivec2(1, 0), 0);
    vec4 z = texelFetch(poses, texel + ivec2(2, 0), 0);
    vec4 p = vec4(position, 1.0);
    vec3 n = vec3(dot(x.xyz, extra.xyz), dot(y.xyz, extra.xyz), dot(z.xyz, extra.xyz));
    return Posed(
        vec3(dot(x, p), dot(y, p), dot(z, p)),
        n * inversesqrt(max(dot(n, n), 1e-8)),
        texelFetch(poses, texel + ivec2(3, 0), 0));
}
