// What blends. `facing.xy` runs from -1 to 1 across a card, and `facing.z` is its Shape.
@blend alpha
@cull none
@vertex
@include world.glsl
@fragment
@include common.glsl

// White steam and spray shine, so they cover more than their share.
vec4 blended(vec3 c, float cover) {
    float clear = 1.0 - clamp(paint.a * cover, 0.0, 1.0);
    return vec4(c, 1.0 - clear * mix(1.0, clear, ramp(0.7, 0.95, c.g)));
}
