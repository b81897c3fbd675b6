/* cmocka, and the helpers that most tests need. They fail the test where a call is refused. */
#ifndef SOS_TESTS_TEST_H
#define SOS_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "sos.h"

/* Defines a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT(array) (sizeof(array) / sizeof *(array))

SosGame *game_from(const char *record);
SosMove move_from(const char *text);
SosStatus status_of(const SosGame *game);
void assert_record(const SosGame *game, const char *expected);

#endif
