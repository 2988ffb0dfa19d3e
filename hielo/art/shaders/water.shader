@blend alpha
@cull none
@vertex
@include world.glsl
@fragment
@include common.glsl

// The surface of the full pool, from above or from below.
void main() {
    float time = properties.lamp.a;
    vec4 swell = texture(noise, vec3(place.xz * 0.16, time * 0.035));
    vec4 cell = texture(cups, vec3(place.xz * 0.14 + swell.rg * 0.09, time * 0.02));
    vec3 v = normalize(place - fyrox_cameraData.position);
    float below = step(0.0, v.y);
    float grazing = 1.0 - abs(v.y);
    float net = ramp(0.1, 0.0, cell.a);
    vec3 c = mix(vec3(0.1, 0.66, 0.9), vec3(0.62, 0.92, 1.0), below * 0.7 + 0.5 * grazing * swell.b);
    c = mix(c, vec3(1.0), 0.7 * net);
    FragColor = vec4(c, 0.3 + 0.25 * below + 0.4 * grazing * grazing + 0.3 * net);
}
