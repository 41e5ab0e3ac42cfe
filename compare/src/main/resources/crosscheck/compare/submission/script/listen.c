// Makes a call in a process of its own, for the hosts of C and C++. The call may print, exit or crash.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOM = 1 << 16, KEPT = 30000 };

// What the call has left: the answer from its result on, in memory that the two processes share.
static char *told;
static const char *(*describe)(const char *failure);

static void exits(void) {
    const char *failure = "{\"ending\": \"THREW\", \"stopped\": true, \"detail\": {\"message\": \"it called exit\", \"file\": \"\", \"line\": 0, \"thrown\": \"\"}}";
    if (!told[0]) snprintf(told, ROOM, "%s", describe(failure));
}

// Writes the end of all that comes through the pipe, as the inside of a JSON string.
static void relay(int from, FILE *answers) {
    static unsigned char printed[2 * KEPT];
    long length = 0;
    for (long more; (more = read(from, printed + length, sizeof printed - length)) > 0;) {
        length += more;
        if (length == sizeof printed) memmove(printed, printed + KEPT, length = KEPT);
    }
    for (long i = 0; i < length; i++) {
        int isPlain = printed[i] >= ' ' && printed[i] < 127 && printed[i] != '"' && printed[i] != '\\';
        fprintf(answers, isPlain ? "%c" : "\\u%04x", printed[i] < 127 ? printed[i] : ' ');
    }
}

// `call` returns its failure as JSON, and `described` gives the answer that has this failure.
void crosscheck_listen(const char *(*call)(void), const char *(*described)(const char *), FILE *answers) {
    int ends[2], status;
    if (!told) told = mmap(0, ROOM, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (told == MAP_FAILED || pipe(ends)) exit(1);
    told[0] = 0;
    describe = described;
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], 1);
        atexit(exits);
        snprintf(told, ROOM, "%s", describe(call()));
        exit(0);
    }
    close(ends[1]);
    char *printed;
    size_t length;
    FILE *text = open_memstream(&printed, &length);
    relay(ends[0], text);
    fclose(text);
    close(ends[0]);
    waitpid(child, &status, 0);
    // The host ends as the call did, which is how a crash is reported.
    if (!told[0]) exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : 1);
    fprintf(answers, "{\"roots\": {\"printed\": \"%s\", %s\n", printed, told);
    free(printed);
}
