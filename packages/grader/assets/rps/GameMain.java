import java.util.Random;
import java.util.Scanner;

/**
 * Plays Rock, Paper, Scissors on the console, with the rules in RPSGame.
 * Leave this file as it is: only RPSGame.java is handed in.
 *
 * "java GameMain 123456" gives the computer the same moves on every run, which helps testing.
 */
public class GameMain {
    public static void main(String[] args) {
        Random random = args.length > 0 ? new Random(Long.parseLong(args[0])) : new Random();
        RPSGame game = new RPSGame(random);
        Scanner console = new Scanner(System.in);
        System.out.println({welcome});
        while (true) {
            System.out.println({prompt});
            if (!console.hasNextLine()) {
                return;
            }
            String input = console.nextLine();
            System.out.println({echo});
            if (input.equalsIgnoreCase("X")) {
                System.out.println({goodbye});
                return;
            }
            if (game.isValidInput(input)) {
                game.playRound(input);
                showRound(game);
            }
        }
    }

    private static void showRound(RPSGame game) {
        String move = game.getComputerChoice();
        System.out.println({choice});
        if (game.playerWins()) {
            System.out.println({win});
        } else if (game.computerWins()) {
            System.out.println({loss});
        } else {
            System.out.println({tie});
        }
        System.out.println(game.getScoreReportStr());
    }
}
