# yaml-language-server: $schema=../../packages/grader/assets/assignment.schema.json
# An older edition of the guessing game. Whatever is not here is as in guess.
format: 1
id: older-guess
title: Guessing Game (older edition)
extends: guess
solution: solution/GuessingGame.java

settings:
  introduction:
    - "This program plays a guessing game with you."
    - "It picks a number, and you guess until you"
    - "find it. After each wrong guess, it says"
    - "whether the number is higher or lower."
  wording:
    win: "You got it right in {count} {noun}"
    games: "    total games   = {games}"
    guesses: "    total guesses = {guesses}"
    average: "    guesses/game  = {average}"
    best: "    best game     = {best}"
  constant:
    anyName: true
  maxGuesses: 9999

languages: [java]
