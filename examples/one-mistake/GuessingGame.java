// A guessing game: the computer picks a number, and the user finds it with the help of hints.
// The user may play any number of games, and then sees statistics about all of them.

import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    public static final int MAX_VALUE = 100;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random random = new Random();
        printHaiku();
        int games = 0;
        int totalGuesses = 0;
        int best = Integer.MAX_VALUE;
        String answer = "y";
        while (answer.toLowerCase().startsWith("y")) {
            int guesses = playGame(console, random);
            games++;
            totalGuesses += guesses;
            best = Math.min(best, guesses);
            System.out.print("Do you want to play again? ");
            answer = console.next();
            System.out.println();
        }
        printResults(games, totalGuesses, best);
    }

    // Introduces the game with a haiku.
    public static void printHaiku() {
        System.out.println("A number lies hid");
        System.out.println("Higher, lower, drawing near");
        System.out.println("One more guess will tell");
        System.out.println();
    }

    // Plays one game, reading guesses from console and drawing the secret from random.
    // Returns the number of guesses that it took.
    public static int playGame(Scanner console, Random random) {
        int secret = random.nextInt(MAX_VALUE) + 1;
        System.out.println("I'm thinking of a number between 1 and " + MAX_VALUE + "...");
        int guesses = 0;
        int guess = 0;
        do {
            System.out.print("Your guess? ");
            guess = console.nextInt();
            guesses++;
            if (guess < secret) {
                System.out.println("It's higher.");
            } else if (guess > secret) {
                System.out.println("It's lower.");
            }
        } while (guess != secret);
        if (guesses == 1) {
            System.out.println("You got it right in 1 guess!");
        } else {
            System.out.println("You got it right in " + guesses + " guesses!");
        }
        return guesses;
    }

    // Reports how many games were played, their totalGuesses, the average and the best game.
    public static void printResults(int games, int totalGuesses, int best) {
        double average = totalGuesses / games;
        System.out.println("Overall results:");
        System.out.println("Total games   = " + games);
        System.out.println("Total guesses = " + totalGuesses);
        System.out.println("Guesses/game  = " + Math.round(average * 10) / 10.0);
        System.out.println("Best game     = " + best);
    }
}
