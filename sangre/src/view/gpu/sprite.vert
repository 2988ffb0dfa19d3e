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
