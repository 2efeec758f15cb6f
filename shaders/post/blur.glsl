uniform sampler2D source;
in vec2 uv;
out vec4 result;

// Four bilinear taps, `reach` texels out on the diagonals.
vec3 blurred(float reach) {
    vec4 corner = vec4(reach, reach, -reach, -reach) / vec2(textureSize(source, 0)).xyxy;
    vec3 sum = texture(source, uv + corner.xy).rgb + texture(source, uv + corner.zy).rgb
             + texture(source, uv + corner.xw).rgb + texture(source, uv + corner.zw).rgb;
    return sum * 0.25;
}
