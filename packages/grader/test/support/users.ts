const NOBODY = 65534;

/** Who the grader can run as here: under root, a plain user as well. */
export const USERS =
  process.getuid?.() === 0
    ? [
        { name: "root", ids: {} },
        { name: "a plain user", ids: { uid: NOBODY, gid: NOBODY } },
      ]
    : [{ name: "a plain user", ids: {} }];
