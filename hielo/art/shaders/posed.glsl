@include vertex.glsl
@include gloom.glsl
@property mat4 pose
@property vec4 tint trick

out float fade;

// `trick.z` is the light that lanterns cast on the model. `trick.x` scales the model towards the eye: it covers the same pixels, but in front of what is near.
void main() {
    place = (properties.pose * vec4(position, 1.0)).xyz;
    facing = mat3(properties.pose) * normal;
    paint = colour;
    fade = hidden(place, properties.trick.z) * paint.a;
    vec3 nearer = mix(fyrox_cameraData.position, place, properties.trick.x);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(nearer, 1.0);
}
