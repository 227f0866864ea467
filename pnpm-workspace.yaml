packages:
  - packages/*
engineStrict: true
updateNotifier: false
shellEmulator: true
# Only the grammars' WebAssembly files are used, so their native builds are not needed.
ignoredBuiltDependencies:
  - esbuild
  - tree-sitter-c
  - tree-sitter-cpp
  - tree-sitter-java
  - tree-sitter-javascript
  - tree-sitter-python
verifyDepsBeforeRun: install
