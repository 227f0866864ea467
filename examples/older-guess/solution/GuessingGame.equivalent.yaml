# The mutants of GuessingGame.java that the assignment allows, for "grader audit".
- was: "int best = 9999;"
  now: "int best = 10000;"
  reason: The first game replaces any start that is not below the longest game allowed.
- was: "int guess = 0;"
  now: "int guess = 1;"
  reason: &unread The loop reads a guess before anything uses the first value.
- was: "int guess = 0;"
  now: "int guess = (-1);"
  reason: *unread
