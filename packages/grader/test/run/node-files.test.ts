import { expect, test } from "vitest";
import { libraryFolders } from "../../src/run/node-files.ts";

test("Node's libraries are found wherever they are installed", () => {
  const map = [
    "5581-5582 r-xp 00000000 fe:00 11   /opt/my env/bin/node",
    "7f01-7f02 r-xp 00000000 fe:00 12   /opt/my env/lib/libnode.so.137",
    "7f03-7f04 r--p 00000000 fe:00 13   /opt/my env/lib/libuv.so.1.0.0",
    "7f05-7f06 r--p 00000000 fe:00 14   /usr/lib/libc.so",
    "7f07-7f08 r--p 00000000 fe:00 15   /home/ada/notes.sorted",
    "7f09-7f0a rw-p 00000000 00:00 0    [stack]",
  ];
  expect(libraryFolders(map.join("\n"))).toEqual(["/opt/my env/lib", "/usr/lib"]);
});
