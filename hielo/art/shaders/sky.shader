@vertex
@include world.glsl
@fragment
@include common.glsl

// Sky, clouds, sun, and two ranges of mountains.
void main() {
    vec3 v = normalize(place);
    vec3 c = skyColour(v.y);
    vec2 over = v.xz / (abs(v.y) + 0.25) * 0.11 + properties.lamp.a * 0.0012;
    float cloud = texture(noise, vec3(over, 0.1)).r + 0.3 * texture(noise, vec3(over * 3.3, 0.6)).g;
    c = mix(c, mix(vec3(1.0), vec3(0.86, 0.92, 0.99), ramp(0.85, 1.1, cloud)), 0.9 * ramp(0.74, 0.9, cloud));
    float glare = gloss(dot(v, SUN));
    c += vec3(0.3, 0.26, 0.12) * glare + ramp(0.95, 0.965, glare);
    if (v.y < 0.36) {
        vec2 round = normalize(v.xz);
        vec4 shape = texture(noise, vec3(round * 0.33, 0.8));
        vec4 crags = texture(noise, vec3(round * 1.5, v.y * 1.6));
        float peaks = 0.3 - abs(shape.r - 0.5) * 0.55 + (crags.r - 0.5) * 0.05;
        float hills = 0.04 + shape.g * 0.1 + (crags.g - 0.5) * 0.015;
        vec3 rock = mix(vec3(0.56, 0.69, 0.9), vec3(0.97, 0.98, 1.0), ramp(0.0, 0.03, v.y - peaks * 0.62 + (crags.b - 0.5) * 0.2));
        rock *= mix(vec3(0.86, 0.91, 0.98), vec3(1.0), ramp(0.48, 0.52, shape.r + (crags.a - 0.5) * 0.2));
        c = mix(c, mix(skyColour(0.0), rock, ramp(0.0, 0.2, v.y)), ramp(0.002, -0.002, v.y - peaks));
        c = mix(c, mix(skyColour(0.0), vec3(0.6, 0.78, 0.88), ramp(0.0, 0.12, v.y)), ramp(0.002, -0.002, v.y - hills));
    }
    FragColor = vec4(c, 1.0);
}
