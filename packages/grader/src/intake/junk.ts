const JUNK =
  /^(__MACOSX|__pycache__|\.(git|github|grader|svn|hg|idea|vs|vscode|gradle|metadata|history|turbo|ipynb_checkpoints|DS_Store)|\._.*|Thumbs\.db|desktop\.ini)$/i;
const LIBRARIES = /^(node_modules|\.?venv)$/;

/** Whether a path passes through something that a system, an editor or an installer left. */
export function isJunk(path: string): boolean {
  return path.split("/").some((name) => JUNK.test(name) || isLibraryFolder(name));
}

export function isLibraryFolder(name: string): boolean {
  return LIBRARIES.test(name);
}
