// The colour names of X11's rgb.txt, which differ from those of CSS.

/** `name:rrggbb`, followed by the shades `name1` to `name4` where it has them. */
const TABLE = `
aliceblue:f0f8ff antiquewhite:faebd7ffefdbeedfcccdc0b08b8378 aquamarine:7fffd47fffd476eec666cdaa458b74
azure:f0fffff0ffffe0eeeec1cdcd838b8b beige:f5f5dc bisque:ffe4c4ffe4c4eed5b7cdb79e8b7d6b black:000000
blanchedalmond:ffebcd blue:0000ff0000ff0000ee0000cd00008b blueviolet:8a2be2 brown:a52a2aff4040ee3b3bcd33338b2323
burlywood:deb887ffd39beec591cdaa7d8b7355 cadetblue:5f9ea098f5ff8ee5ee7ac5cd53868b
chartreuse:7fff007fff0076ee0066cd00458b00 chocolate:d2691eff7f24ee7621cd661d8b4513
coral:ff7f50ff7256ee6a50cd5b458b3e2f cornflowerblue:6495ed cornsilk:fff8dcfff8dceee8cdcdc8b18b8878
cyan:00ffff00ffff00eeee00cdcd008b8b darkblue:00008b darkcyan:008b8b darkgoldenrod:b8860bffb90feead0ecd950c8b6508
darkgray:a9a9a9 darkgreen:006400 darkkhaki:bdb76b darkmagenta:8b008b darkolivegreen:556b2fcaff70bcee68a2cd5a6e8b3d
darkorange:ff8c00ff7f00ee7600cd66008b4500 darkorchid:9932ccbf3effb23aee9a32cd68228b darkred:8b0000 darksalmon:e9967a
darkseagreen:8fbc8fc1ffc1b4eeb49bcd9b698b69 darkslateblue:483d8b darkslategray:2f4f4f97ffff8deeee79cdcd528b8b
darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493ff1493ee1289cd10768b0a50
deepskyblue:00bfff00bfff00b2ee009acd00688b dimgray:696969 dodgerblue:1e90ff1e90ff1c86ee1874cd104e8b
firebrick:b22222ff3030ee2c2ccd26268b1a1a floralwhite:fffaf0 forestgreen:228b22 gainsboro:dcdcdc ghostwhite:f8f8ff
gold:ffd700ffd700eec900cdad008b7500 goldenrod:daa520ffc125eeb422cd9b1d8b6914 gray:bebebe
green:00ff0000ff0000ee0000cd00008b00 greenyellow:adff2f honeydew:f0fff0f0fff0e0eee0c1cdc1838b83
hotpink:ff69b4ff6eb4ee6aa7cd60908b3a62 indianred:cd5c5cff6a6aee6363cd55558b3a3a ivory:fffff0fffff0eeeee0cdcdc18b8b83
khaki:f0e68cfff68feee685cdc6738b864e lavender:e6e6fa lavenderblush:fff0f5fff0f5eee0e5cdc1c58b8386 lawngreen:7cfc00
lemonchiffon:fffacdfffacdeee9bfcdc9a58b8970 lightblue:add8e6bfefffb2dfee9ac0cd68838b lightcoral:f08080
lightcyan:e0ffffe0ffffd1eeeeb4cdcd7a8b8b lightgoldenrod:eedd82ffec8beedc82cdbe708b814c lightgoldenrodyellow:fafad2
lightgray:d3d3d3 lightgreen:90ee90 lightpink:ffb6c1ffaeb9eea2adcd8c958b5f65 lightsalmon:ffa07affa07aee9572cd81628b5742
lightseagreen:20b2aa lightskyblue:87cefab0e2ffa4d3ee8db6cd607b8b lightslateblue:8470ff lightslategray:778899
lightsteelblue:b0c4decae1ffbcd2eea2b5cd6e7b8b lightyellow:ffffe0ffffe0eeeed1cdcdb48b8b7a limegreen:32cd32 linen:faf0e6
magenta:ff00ffff00ffee00eecd00cd8b008b maroon:b03060ff34b3ee30a7cd29908b1c62 mediumaquamarine:66cdaa mediumblue:0000cd
mediumorchid:ba55d3e066ffd15feeb452cd7a378b mediumpurple:9370dbab82ff9f79ee8968cd5d478b mediumseagreen:3cb371
mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc mediumvioletred:c71585 midnightblue:191970
mintcream:f5fffa mistyrose:ffe4e1ffe4e1eed5d2cdb7b58b7d7b moccasin:ffe4b5 navajowhite:ffdeadffdeadeecfa1cdb38b8b795e
navy:000080 navyblue:000080 oldlace:fdf5e6 olivedrab:6b8e23c0ff3eb3ee3a9acd32698b22
orange:ffa500ffa500ee9a00cd85008b5a00 orangered:ff4500ff4500ee4000cd37008b2500 orchid:da70d6ff83faee7ae9cd69c98b4789
palegoldenrod:eee8aa palegreen:98fb989aff9a90ee907ccd7c548b54 paleturquoise:afeeeebbffffaeeeee96cdcd668b8b
palevioletred:db7093ff82abee799fcd68898b475d papayawhip:ffefd5 peachpuff:ffdab9ffdab9eecbadcdaf958b7765 peru:cd853f
pink:ffc0cbffb5c5eea9b8cd919e8b636c plum:dda0ddffbbffeeaeeecd96cd8b668b powderblue:b0e0e6
purple:a020f09b30ff912cee7d26cd551a8b red:ff0000ff0000ee0000cd00008b0000 rosybrown:bc8f8fffc1c1eeb4b4cd9b9b8b6969
royalblue:4169e14876ff436eee3a5fcd27408b saddlebrown:8b4513 salmon:fa8072ff8c69ee8262cd70548b4c39 sandybrown:f4a460
seagreen:2e8b5754ff9f4eee9443cd802e8b57 seashell:fff5eefff5eeeee5decdc5bf8b8682 sienna:a0522dff8247ee7942cd68398b4726
skyblue:87ceeb87ceff7ec0ee6ca6cd4a708b slateblue:6a5acd836fff7a67ee6959cd473c8b
slategray:708090c6e2ffb9d3ee9fb6cd6c7b8b snow:fffafafffafaeee9e9cdc9c98b8989
springgreen:00ff7f00ff7f00ee7600cd66008b45 steelblue:4682b463b8ff5cacee4f94cd36648b tan:d2b48cffa54fee9a49cd853f8b5a2b
thistle:d8bfd8ffe1ffeed2eecdb5cd8b7b8b tomato:ff6347ff6347ee5c42cd4f398b3626 turquoise:40e0d000f5ff00e5ee00c5cd00868b
violet:ee82ee violetred:d02090ff3e96ee3a8ccd32788b2252 wheat:f5deb3ffe7baeed8aecdba968b7e66 white:ffffff
whitesmoke:f5f5f5 yellow:ffff00ffff00eeee00cdcd008b8b00 yellowgreen:9acd32`;

const COLORS = new Map(
  TABLE.trim()
    .split(/\s/)
    .map((entry) => entry.split(':') as [string, string]),
);

/** As `0xrrggbb`. Letter case and spaces do not matter. */
export function x11Color(name: string): number | undefined {
  const [, base, digits] = /^([a-z]+)(\d*)$/.exec(name.toLowerCase().replaceAll(' ', '').replace('grey', 'gray')) ?? [];
  const shade = Number(digits);
  if (base === 'gray' && digits) return shade > 100 ? undefined : Math.floor(shade * 2.55 + 0.5) * 0x010101;
  const hex = COLORS.get(base)?.slice(6 * shade, 6 * shade + 6);
  return hex ? Number.parseInt(hex, 16) : undefined;
}
