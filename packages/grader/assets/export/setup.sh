#!/usr/bin/env bash
# Gradescope runs this once, to build the image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
bash "$source/install-tools.sh" sandbox

# The grader builds its Java helper on first use. Here that costs no student any time.
umask 022
export GRADER_CACHE=${GRADER_CACHE:-/var/cache/autograder}
first=$(mktemp -d)
trap 'rm -rf "$first"' EXIT
echo 'public class First { public static void main(String[] args) {} }' >"$first/First.java"
bash "$source/check.sh" "$first" >/dev/null 2>&1 || true
