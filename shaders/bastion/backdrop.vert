#version 330
// Fills the window, however the camera shakes: at low quality with tiles, and at high with the first of them alone.
#include "lib/instance.glsl"
#include "bastion/backdrop.glsl"

// As in stormgate/render/sky_scene.py.
const vec2 TILES = vec2(40.0, 24.0);

out vec2 place;  // 0 to 1 across the maps of the view
#if !HDR
out vec3 wheel;
out vec4 veil;  // the light, and the grip of slow motion
#endif

void main() {
#if HDR
    vec2 corner = p3d_Vertex.xy * step(p3d_Vertex.z, 0.5);
#else
    float row = floor((p3d_Vertex.z + 0.5) / TILES.x);
    vec2 corner = (vec2(p3d_Vertex.z - row * TILES.x, row) * 2.0 + p3d_Vertex.xy + 1.0) / TILES - 1.0;
#endif
    vec4 origin = p3d_ModelViewProjectionMatrix * vec4(0, 0, 0, 1);
    place_vertex((corner - origin.xy) * view.zw * 0.5);
    place = view_uv(field);
    gl_Position = vec4(corner, 0.0, 1.0);
#if !HDR
    vec3 lens = lens_at(field);
    wheel = wheel_at(field + lens.xy, own_time);
    veil = vec4(textureLod(veil_map, place, 0.0).rgb, lens.z);
    place += lens.xy / view.zw;
#endif
}
