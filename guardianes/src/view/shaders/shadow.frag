in float fog;
out vec4 fragment;

void main() {
    fragment = vec4(mix(vec3(0.32, 0.34, 0.44), vec3(1.0), fog), 1.0);
}
