// Rolls two dice until their sum is the number that the user asks for.

import java.util.Random;
import java.util.Scanner;

public class Dice {
    public static final int SIDES = 6;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Dice, by your name");
        System.out.print("Desired sum? ");
        int wanted = console.nextInt();
        if (wanted < 2 || wanted > 2 * SIDES) {
            System.out.println("Two dice cannot make that.");
        } else {
            rollUntil(wanted, random);
        }
    }

    // Shows each roll of two dice from random until their sum is wanted, then counts them.
    public static void rollUntil(int wanted, Random random) {
        int rolls = 0;
        int doubles = 0;
        int sum;
        do {
            int first = random.nextInt(SIDES) + 1;
            int second = random.nextInt(SIDES) + 1;
            sum = first + second;
            System.out.println("Rolled " + first + " and " + second + " = " + sum);
            rolls++;
            if (first == second) {
                doubles++;
            }
        } while (sum != wanted);
        System.out.println();
        System.out.println("Rolls:   " + rolls);
        System.out.println("Doubles: " + doubles);
    }
}
