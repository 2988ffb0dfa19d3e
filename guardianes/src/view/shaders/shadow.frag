in float fog;
out vec4 fragment;

void main() {
    fragment = vec4(mix(vec3(0.36, 0.38, 0.48), vec3(1.0), fog), 1.0);
}
