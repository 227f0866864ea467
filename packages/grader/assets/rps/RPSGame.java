import java.util.Random;

/**
 * The rules and the score of Rock, Paper, Scissors. GameMain does all the reading and printing.
 *
 * Fill in each method. Keep the fields and the method headers as they are; you may add fields
 * and private methods of your own.
 */
public class RPSGame {
    private Random random;
    private String computerChoice;
    private boolean playerWon;
    private boolean computerWon;
    private int playerScore;
    private int computerScore;
    private int plays;

    /** Starts a game with no rounds played. Every move of the computer comes from generator. */
    public RPSGame(Random generator) {
    }

    /** Returns whether input is a move: "R", "P" or "S", and nothing else.{caseRule} */
    public boolean isValidInput(String input) {
        return false;
    }

    /**
     * Plays one round against playerChoice, which is a valid move. Rock beats scissors, scissors
     * beat paper, and paper beats rock. The winner gets a point. {tieRule}{calls}
     */
    public void playRound(String playerChoice) {
    }

    /** Returns the computer's move in the last round: "R", "P" or "S". */
    public String getComputerChoice() {
        return null;
    }

    /** Returns whether the player won the last round. */
    public boolean playerWins() {
        return false;
    }

    /** Returns whether the computer won the last round. */
    public boolean computerWins() {
        return false;
    }

    /** Returns whether the last round was a tie. */
    public boolean isTie() {
        return false;
    }

    /**
     * Returns the figures so far, exactly in this form, with no line break after the last line:
     *
{report}
     */
    public String getScoreReportStr() {
        return "";
    }

    /** Forgets who won the last round. The scores stay. */
    private void resetRound() {
    }

    /** Draws a move with one call of nextInt(3): {mapping}. */
    private String getRandomChoice() {
        return null;
    }
}
