"""The user calls coin tosses until GOAL calls are right."""

import random

GOAL = 3

print(f"Call {GOAL} tosses right to win.")
right = 0
tosses = 0
while right < GOAL:
    call = input("Heads or tails? ")
    side = random.choice(["heads", "tails"])
    tosses += 1
    print(f"It is {side}.")
    if call.lower() == side:
        right += 1
        print("Right!")
    else:
        print("Wrong.")
print(f"Tosses: {tosses}")
