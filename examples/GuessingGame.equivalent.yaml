# The mutants of GuessingGame.java that are as right as it is, for "grader audit".
- was: 'System.out.println("A number lies hid");'
  now: 'System.out.println("X number lies hid");'
  reason: &haiku The haiku's words are the student's own.
- was: 'System.out.println("Higher, lower, drawing near");'
  now: 'System.out.println("Xigher, lower, drawing near");'
  reason: *haiku
- was: 'System.out.println("One more guess will tell");'
  now: 'System.out.println("Xne more guess will tell");'
  reason: *haiku
- was: "int guess = 0;"
  now: "int guess = 1;"
  reason: &unread The loop reads a guess before anything uses the first value.
- was: "int guess = 0;"
  now: "int guess = (-1);"
  reason: *unread
