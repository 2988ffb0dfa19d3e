@include attributes.glsl
@include gloom.glsl
@property mat4 pose
// `tint` is mixed in by its alpha. `trick.z` is the light that lanterns cast on the model. `trick.x`
// scales the model towards the eye: it covers the same pixels, but in front of what is near.
@property vec4 tint trick

struct Posed {
    vec3 place;
    vec3 facing;
    // How much the murk hides.
    float fade;
};

// Also sets the vertex's position.
Posed posed() {
    vec3 place = (properties.pose * vec4(position, 1.0)).xyz;
    vec3 nearer = mix(fyrox_cameraData.position, place, properties.trick.x);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(nearer, 1.0);
    return Posed(place, mat3(properties.pose) * normal, hidden(place, properties.trick.z) * colour.a);
}
