// `extra` is the place in the atlas, then whether the sprite is lit, and whether it adds light.
out vec2 uv;
out vec4 colour;

void main() {
    vec3 light = mix(vec3(1.0), glowAt(position.xz).colour * 0.7 + properties.moon.rgb, extra.z);
    vec3 shown = paint.rgb * paint.rgb * light * properties.mood.z;
    float alpha = paint.a * paint.a;
    uv = extra.xy;
    colour = vec4(shown * alpha, alpha * (1.0 - extra.w));
    gl_Position = onScreen(position);
}
