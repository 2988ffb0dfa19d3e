@vertex
@include world.glsl
@fragment
@include common.glsl

// The ground round the pool: a coping, paving, and snow that drifts in from the fence.
void main() {
    vec3 p = place;
    float far = distance(p, fyrox_cameraData.position);
    vec4 broad = texture(noise, vec3(p.xz * 0.07, 0.3));
    vec2 edge = abs(p.xz) - POOL;
    float fromPool = max(edge.x, edge.y);
    vec2 cell = floor(p.xz * 2.0);
    vec2 within = abs(fract(p.xz * 2.0) - 0.5);
    vec3 c = mix(vec3(0.90, 0.93, 0.93), vec3(0.76, 0.88, 0.93), mod(cell.x + cell.y, 2.0));
    c = mix(c, vec3(0.2, 0.56, 0.84), step(fromPool, 1.0));
    c = mix(c, vec3(0.95, 0.97, 0.98), step(fromPool, 0.5)) * (0.96 + 0.05 * hash3(vec3(cell, 1.0)).x);
    c *= 1.0 - 0.14 * ramp(0.47 - far * 0.004, 0.5, max(within.x, within.y));
    float inside = min(10.0 - abs(p.x), min(p.z + 6.4, 9.6 - p.z));
    float drift = (broad.r - 0.35) * 3.5 - inside;
    vec3 snow = mix(vec3(0.84, 0.91, 0.99), vec3(0.98, 0.99, 1.0), ramp(0.3, 0.65, broad.g));
    c *= 1.0 - 0.1 * ramp(-0.25, 0.0, drift);
    c = mix(c, snow, max(ramp(0.0, 0.06, drift), step(inside, 0.0)));
    FragColor = vec4(mix(c, skyColour(0.0), ramp(15.0, 70.0, far)), 1.0);
}
