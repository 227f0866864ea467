package grader;

import java.io.ByteArrayInputStream;
import java.util.Scanner;

/** Loads what nearly every submission needs, while the compiler is still at work. */
final class WarmUp {
    static void run() {
        Scanner scanner = new Scanner(new ByteArrayInputStream("1 y\n".getBytes()));
        scanner.nextInt();
        scanner.next().toLowerCase();
        scanner.nextLine();
        String.format("%d %.1f", new SeededRandom(1).nextInt(2), 0.5);
    }
}
