#!/usr/bin/env bash
# `grader check`, for this assignment.
kit=$(cd "$(dirname "$0")" && pwd)
exec node "$kit/node_modules/autograder/bin/grader.js" check @ASSIGNMENT@ "$@"
