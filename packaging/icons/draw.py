"""Redraws the icons in this folder from the sprite `app-icon`. Run it after changing that sprite."""

import itertools
import struct
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPRITES = HERE.parent.parent / "resources" / "sprites"


def read_sprite():
    """Rows of colours as RRGGBB, or None where the sprite is transparent."""
    lines = (SPRITES / "palette.txt").read_text(encoding="utf-8").splitlines()
    colours = {line[0]: line[3:9] for line in lines if line and line[0] != "#"}
    text = "\n\n".join(path.read_text(encoding="utf-8") for path in SPRITES.glob("*.txt"))
    rows = text.split("@ app-icon\n")[1].split("\n\n")[0].split()
    return [[colours.get(character) for character in row] for row in rows]


def png(sprite, side, margin=0):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    def pixel(x, y):
        column, row = ((place - margin) * len(sprite) // (side - 2 * margin) for place in (x, y))
        colour = sprite[row][column] if 0 <= row < len(sprite) and 0 <= column < len(sprite) else None
        return bytes.fromhex(colour + "ff") if colour else bytes(4)

    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(side)) for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")


def svg(sprite):
    outlines = {}
    for y, row in enumerate(sprite):
        for colour, run in itertools.groupby(range(len(row)), key=row.__getitem__):
            columns = list(run)
            if colour:
                outlines[colour] = outlines.get(colour, "") + f"M{columns[0]} {y}h{len(columns)}v1h-{len(columns)}z"
    paths = "".join(f'<path fill="#{colour}" d="{outline}"/>\n' for colour, outline in outlines.items())
    box = f"0 0 {len(sprite)} {len(sprite)}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" shape-rendering="crispEdges">\n{paths}</svg>\n'.encode()


def ico(sprite):
    sides = (32, 64, 96, 128, 256)
    pictures = [png(sprite, side) for side in sides]
    table = struct.pack("<HHH", 0, 1, len(sides))
    offset = len(table) + 16 * len(sides)
    for side, picture in zip(sides, pictures):
        table += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures)


def icns(sprite):
    def element(kind, body):
        return kind + struct.pack(">I", 8 + len(body)) + body

    # Icons in the Dock stand in a margin. Each of these leaves a whole number of pixels to a pixel of the sprite.
    kinds = {b"ic11": (32, 0), b"ic12": (64, 0), b"ic07": (128, 16), b"ic08": (256, 32), b"ic13": (256, 32),
             b"ic09": (512, 48), b"ic14": (512, 48), b"ic10": (1024, 96)}
    return element(b"icns", b"".join(element(kind, png(sprite, *size)) for kind, size in kinds.items()))


def main():
    sprite = read_sprite()
    files = {f"levelcrafter-{side}.png": png(sprite, side) for side in (32, 64, 128, 256)}
    files |= {"levelcrafter.svg": svg(sprite), "levelcrafter.ico": ico(sprite), "levelcrafter.icns": icns(sprite)}
    for name, contents in files.items():
        (HERE / name).write_bytes(contents)


if __name__ == "__main__":
    main()
