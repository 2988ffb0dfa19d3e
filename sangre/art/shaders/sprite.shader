@include common.glsl
@blend premultiplied
@cull none

@vertex
@include vertex.glsl

// `extra` is the place in the atlas, then whether the sprite is lit, and whether it adds light.
out vec3 uv;
out vec4 colour;

void main() {
    vec3 light = mix(vec3(1.0), glowAt(position.xz).colour * 0.7 + properties.moon.rgb, extra.z);
    vec3 shown = paint.rgb * paint.rgb * light * properties.mood.z;
    uv = extra.xyw;
    colour = vec4(shown, paint.a);
    gl_Position = onScreen(position);
}

@fragment
in vec3 uv;
in vec4 colour;
out vec4 result;

void main() {
#ifdef PLAIN
    float cover = clamp(1.12 - 1.15 * dot(uv.xy, uv.xy), 0.0, 1.0) * colour.a;
#else
    float cover = texture(spriteMap, uv.xy).a * colour.a;
#endif
    // Squared, so that a fade looks even once the picture is gamma-encoded.
    result = vec4(colour.rgb, 1.0 - uv.z) * cover * cover;
}
