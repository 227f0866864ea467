/* Walks up to one limit of the sandbox. Each walk ends by itself if the limit does not hold. */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void spin(double seconds) {
  while (clock() < seconds * CLOCKS_PER_SEC) {}
}

int main(int count, char **args) {
  setbuf(stdout, NULL);
  if (!strcmp(args[1], "connect")) {
    struct sockaddr_in to = {AF_INET, htons(atoi(args[2])), {htonl(INADDR_LOOPBACK)}};
    int failed = connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    puts(failed ? "refused" : "connected");
  } else if (!strcmp(args[1], "fork")) {
    int started = 0;
    for (pid_t child; started < atoi(args[2]) && (child = fork()) >= 0; started++) {
      if (child == 0) return sleep(20);
    }
    printf("%d\n", started);
    sleep(20);
  } else if (!strcmp(args[1], "touch")) {
    int processes = atoi(args[2]);
    size_t size = (size_t)atoi(args[3]) << 20;
    for (int i = 1; i < processes && fork() > 0; i++) {}
    memset(malloc(size), 1, size);
    usleep(processes > 1 ? 20000000 : 300000);
    puts("survived");
  } else if (!strcmp(args[1], "reserve")) {
    size_t most = sysconf(_SC_PHYS_PAGES) / 4 * 3 * sysconf(_SC_PAGESIZE);
    puts(malloc(most) ? "granted" : "refused");
  } else if (!strcmp(args[1], "spin")) {
    spin(5);
    puts("survived");
  } else {
    spin(0.2);
    puts("ready");
    getchar();
  }
}
