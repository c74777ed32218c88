"""Gives orthant-cli an input at each stated limit and one just past it, under caps on time and memory.

Usage: limits.py [NAME...]
"""
import gzip
import json
import os
import re
import resource
import struct
import subprocess
import sys
import tempfile
import zlib

MOST_SECONDS = 60
MOST_BYTES = 4 << 30
# A refusal must come sooner than this.
QUICK_SECONDS = 3
MIB = 1 << 20


def scene(kind, root=None, **block):
    return json.dumps({"format": "orthant", "version": 1, "kind": kind, kind: block, **(root or {})},
                      separators=(",", ":"))


def nest(depth):
    return [nest(depth - 1)] if depth > 1 else []


def cells(count):
    return [[i % 32, i // 32 % 16, i // 512] for i in range(count)]


def square(x, y, side):
    return {"loops": [[[x, y], [x + side, y], [x + side, y + side], [x, y + side]]]}


def shuffles(count):
    return [["Ng1-f3", "Ng8-f6", "Nf3-g1", "Nf6-g8"][i % 4] for i in range(count)]


def crowd(count):
    return ["Ka1:11", "kh8:88"] + [f"N{'abcdefgh'[i % 8]}{i // 8 % 8 + 1}:{i // 64 + 1}4" for i in range(count - 2)]


def things(count):
    return [{"type": 2014, "x": 50 + i % 500, "y": 50 + i // 500} for i in range(count)]


def obj(triangles):
    points = "".join(f"v {i % 1001} {i // 1001} 0\n" for i in range(1001 * 1002))
    corners = (i // 2 + i // 2000 + 1 for i in range(triangles))
    return points + "".join(f"f {a + i % 2 * 1002} {a + 1} {a + 1001}\n" for i, a in enumerate(corners))


def chain(nodes):
    return "xof 0303txt 0032\n" + "".join(f"Frame f{i} {{\n" for i in range(nodes)) + \
        "Mesh { 3; 0;0;0;, 1;0;0;, 0;1;0;; 1; 3;0,1,2;; }\n" + "}\n" * nodes


def png(width, height):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)) + \
        chunk(b"IDAT", zlib.compress(bytes((width + 1) * height))) + chunk(b"IEND", b"")


def seed(name):
    with open(os.path.join(os.path.dirname(__file__), "../fuzz/inputs", name), "rb") as file:
        return file.read()


def wad(lumps):
    old = seed("pillar.wad")
    count, start = struct.unpack_from("<II", old, 4)
    return old[:4] + struct.pack("<II", lumps, len(old)) + old[12:] + old[start:start + 16 * count] + \
        struct.pack("<II8s", 0, 0, b"F_END") * (lumps - count)


def burrtools(elements):
    old = seed("dog.xmpuzzle")
    return old.replace(b"</puzzle>", b"<a/>" * (elements - len(re.findall(rb"<\w", old))) + b"</puzzle>")


def off(vertices):
    return f"OFF\n{vertices} 4 6\n0 0 0\n1 0 0\n0 1 0\n" + "0 0 1\n" * (vertices - 3) + \
        "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n"


INFO = "info FILE --json"
# Name, limit, extension, the input for a count, and the command line. COUNT stands for the count.
LIMITS = [
    ("file-bytes", 64 * MIB, "json", lambda n: scene("soma").ljust(n), INFO),
    ("unpacked-bytes", 64 * MIB, "xmpuzzle", lambda n: gzip.compress(seed("dog.xmpuzzle").ljust(n)), INFO),
    ("json-values", 3_000_000, "json", lambda n: scene("soma", {"more": [0] * (n - 6)}), INFO),
    ("json-keys", 10_000, "json", lambda n: scene("soma", {"more": {f"k{i}": 0 for i in range(n)}}), INFO),
    ("json-depth", 64, "json", lambda n: scene("soma", {"more": nest(n - 1)}), INFO),
    ("coordinate", 1_000_000, "json", lambda n: scene("hypercube", objects=[{"position": [n, 0, 0, 0]}]), INFO),
    ("yass-bytes", 4 * MIB, "soma", lambda n: seed("dog.soma").ljust(n, b"\n"), INFO),
    ("fen-bytes", MIB, "fen", lambda n: "4k3/8/8/8/8/8/8/4K3 w - - 0 1".ljust(n, "\n"), INFO),
    ("xml-elements", 200_000, "xmpuzzle", burrtools, INFO),
    ("wad-lumps", 65_536, "wad", wad, INFO),
    ("image-side", 16_384, "png", lambda n: png(n, 4096), "palette FILE -o out.png"),
    ("image-pixels", 8192, "png", lambda n: png(8192, n), "palette FILE -o out.png"),
    ("picture-side", 8192, "json", lambda n: scene("soma"), "render FILE -o out.png --size COUNTxCOUNT"),
    ("dimensions", 64, "json", lambda n: scene("hypercube", dimensions=n), INFO),
    ("objects", 256, "json", lambda n: scene("hypercube", dimensions=64, objects=[{}] * n), INFO),
    ("turns", 4096, "json",
     lambda n: scene("hypercube", objects=[{"turns": [{"plane": [1, 4], "degrees": 1}] * n}]), INFO),
    ("diagram-mark", 1000, "json",
     lambda n: scene("hypercube", objects=[{"shape": "coxeter", "diagram": f"x{n}x x4o"}]), INFO),
    ("diagram-vertices", 16, "json",
     lambda n: scene("hypercube", dimensions=n, objects=[{"shape": "coxeter", "diagram": "x4o" + "3o" * (n - 2)}]), INFO),
    ("operations", 64, "json",
     lambda n: scene("hypercube", objects=[{"operations": [{"make": "dual"}] * n}]), INFO),
    ("off-export", 11, "json", lambda n: scene("hypercube", dimensions=n), "convert FILE -o out.off"),
    ("off-elements", 1_000_000, "off", off, INFO),
    ("pieces", 256, "json",
     lambda n: scene("soma", pieces=[{"cells": [[0, 0, 0]], "position": [4 * i, 0, 0]} for i in range(n)]), INFO),
    ("cells", 8192, "json", lambda n: scene("soma", target=cells(n)), INFO),
    ("solver-cells", 4096, "json",
     lambda n: scene("soma", target=cells(n), pieces=[{"cells": cells(n)}]), "solve FILE --count"),
    ("chess-men", 512, "json",
     lambda n: scene("chess", dimensions=4, extents=[8] * 4, start={"pieces": crowd(n)}), INFO),
    ("chess-moves", 20_000, "json", lambda n: scene("chess", dimensions=2, moves=shuffles(n)), INFO),
    ("pgn-moves", 20_000, "pgn", lambda n: '[Event "?"]\n\n' + " ".join(shuffles(n)) + " *\n", INFO),
    ("chess-tree", 100_000, "json",
     lambda n: scene("chess", dimensions=2, moves=shuffles(10_000), variations=[
         {"line": 0, "after": 4 * i, "moves": ["Nb1-c3", "Nb8-c6", "Nc3-b1", "Nc6-b8"] + shuffles(size - 4)}
         for i, size in enumerate([10_000] * 8 + [n - 90_000])]), INFO),
    ("level-coordinate", 32_767, "json", lambda n: scene("level", sectors=[square(n - 64, 0, 64)]), INFO),
    ("level-vertices", 62_500, "json",
     lambda n: scene("level", sectors=[square(i % 250 * 96, i // 250 * 96, 64) for i in range(n)]), INFO),
    ("level-things", 250_000, "json", lambda n: scene("level", sectors=[square(0, 0, 640)], things=things(n)), INFO),
    ("triangles", 2_000_000, "obj", obj, INFO),
    ("nodes", 10_000, "x", chain, INFO),
    ("palette", 256, "json",
     lambda n: scene("sprite", palette={"colours": [f"#{i:06x}" for i in range(n)]}), INFO),
    ("frame-side", 512, "json", lambda n: scene("sprite", bake={"size": [n, n]}), INFO),
    ("directions", 64, "json", lambda n: scene("sprite", bake={"directions": n}), INFO),
]


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


def run(extension, content, line):
    """Returns the exit status, the processor's seconds, the peak megabytes and the last message."""
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/in.{extension}", "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
        words = ["time", "-qf", "%U %S %M", os.environ["ORTHANT_CLI"], *line.replace("FILE", "in." + extension).split()]
        done = subprocess.run(words, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                              preexec_fn=cap)
    *messages, figures = done.stderr.splitlines()
    user, system, kilobytes = map(float, figures.split())
    return done.returncode, user + system, kilobytes / 1000, messages[0] if messages else ""


def main():
    missed = 0
    for name, limit, extension, make, line in LIMITS:
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        under, over = (run(extension, make(n), line.replace("COUNT", str(n))) for n in (limit, limit + 1))
        met = under[0] == 0 and over[0] in (1, 2) and over[1] < QUICK_SECONDS
        missed += not met
        print(f"limit {name} at={under[1]:.2f}s,{under[2]:.0f}MB past={over[1]:.2f}s,{over[2]:.0f}MB",
              "met" if met else f"MISSED: {under[0]} {under[3][:200]}; {over[0]} {over[3][:200]}", flush=True)
    return missed > 0


sys.exit(main())
