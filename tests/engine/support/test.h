/* cmocka, and the helpers that most tests need. They fail the test where a call is refused. */
#ifndef SOS_TESTS_TEST_H
#define SOS_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka 2 warns of the only name that cmocka 1 has. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* cmocka's own is not ISO C when it has only one argument. */
#undef fail_msg
#define fail_msg(...) \
    do { \
        print_error(__VA_ARGS__); \
        print_error("\n"); \
        fail(); \
    } while (0)

#include "sos.h"

/* Defines a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT(array) (sizeof(array) / sizeof *(array))

SosGame *game_from(const char *record);
SosMove move_from(const char *text);
SosStatus status_of(const SosGame *game);
void assert_record(const SosGame *game, const char *expected);

#endif
