@include gloom.glsl
// Each column of `lights` is a lantern or a heater, and `glow` a cave's sight: a place and a radius.
@property mat4 lights
@property vec4 glow

// The distance to each of the four, as a share of its radius. `axes` can leave the height out.
vec4 toLights(vec3 p, vec3 axes) {
    mat4 rows = transpose(properties.lights);
    vec4 x = rows[0] - p.x;
    vec4 y = (rows[1] - p.y) * axes.y;
    vec4 z = rows[2] - p.z;
    return sqrt(x * x + y * y + z * z) / rows[3];
}

float hiddenAmongLights(vec3 p) {
    vec4 lit = clamp((1.15 - toLights(p, vec3(1.0))) * 2.5, 0.0, 1.0);
    float sight = max(1.0 - distance(p, properties.glow.xyz) / properties.glow.w, 0.0);
    return hidden(p, dot(lit, vec4(1.0)) + sight);
}
