import { type Color, type DataTexture, DoubleSide, ShaderMaterial, type Vector3, type Vector4 } from "three";

/** How an element is drawn. The alpha of its texel in the `looks` texture holds this. */
export const Presence = { hidden: 0, ghost: 1, tinted: 2, surface: 3, solid: 4 } as const;

export const looksWidth = 1024;
export const mostPlanes = 6;

export interface Uniforms {
  [name: string]: { value: unknown };
  looks: { value: DataTexture };
  boxMin: { value: Vector3 };
  boxMax: { value: Vector3 };
  /** A point is hidden where its dot product with one of these, taking w as 1, is positive. */
  planes: { value: Vector4[] };
  ink: { value: Color };
}

export type Pass = "faces" | "ghosts" | "edges";

const vertexShader = `
  uniform highp sampler2D looks;
  attribute float element;
  #ifdef PLACED
    attribute mat4 placement;
  #endif
  varying vec3 world;
  flat varying vec4 look;

  void main() {
    int index = int(element + 0.5);
    look = texelFetch(looks, ivec2(index % ${looksWidth}, index / ${looksWidth}), 0);
    look.a = floor(look.a * 255.0 + 0.5);
    #ifdef PLACED
      world = (placement * vec4(position, 1.0)).xyz;
    #else
      world = position;
    #endif
    gl_Position = SHOWN ? projectionMatrix * viewMatrix * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 boxMin;
  uniform vec3 boxMax;
  uniform vec4 planes[${mostPlanes}];
  uniform vec3 ink;
  varying vec3 world;
  flat varying vec4 look;

  void main() {
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    if (any(lessThan(world, boxMin)) || any(greaterThan(world, boxMax))) discard;
    for (int i = 0; i < ${mostPlanes}; i++) if (dot(planes[i], vec4(world, 1.0)) > 0.0) discard;
    float light = 0.85 + 0.16 * dot(normal, normalize(vec3(-0.45, -0.15, 0.88)));
    #if defined(EDGES)
      gl_FragColor = vec4(ink, look.a > ${Presence.ghost}.0 ? 0.36 : 0.2);
      gl_FragDepth = gl_FragCoord.z - 4e-6;
    #elif defined(GHOSTS)
      gl_FragColor = vec4(look.rgb * light * 0.85, look.a > ${Presence.ghost}.0 ? 0.22 : 0.08);
    #else
      // The inside of a solid shows only where the section box cuts it, so it stands for the cut face.
      bool inside = !gl_FrontFacing && look.a == ${Presence.solid}.0;
      gl_FragColor = vec4(look.rgb * (inside ? 0.5 : light), 1.0);
      float slope = max(abs(dFdx(gl_FragCoord.z)), abs(dFdy(gl_FragCoord.z)));
      gl_FragDepth = gl_FragCoord.z + slope - (inside ? 1e-6 : 0.0);
    #endif
  }`;

const shownIn: Record<Pass, string> = {
  faces: `(look.a >= ${Presence.surface}.0)`,
  ghosts: `(look.a == ${Presence.ghost}.0 || look.a == ${Presence.tinted}.0)`,
  edges: `(look.a > ${Presence.hidden}.0)`,
};

export function materialFor(pass: Pass, instanced: boolean, uniforms: Uniforms): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms,
    defines: { [pass.toUpperCase()]: true, PLACED: instanced, SHOWN: shownIn[pass] },
    side: DoubleSide,
    forceSinglePass: true,
    transparent: pass !== "faces",
    depthWrite: pass === "faces",
  });
}
