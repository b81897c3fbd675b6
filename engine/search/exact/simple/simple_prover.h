/* Proves the value of the simple game. It works like the prover in general.h. */
#ifndef SOS_SEARCH_SIMPLE_PROVER_H
#define SOS_SEARCH_SIMPLE_PROVER_H

#include "search/exact/compact.h"
#include "search/exact/reductions.h"

typedef struct SimpleProver SimpleProver;

SimpleProver *sos_simple_new(const Layout *layout, unsigned reductions, size_t table_bytes);
void sos_simple_free(SimpleProver *prover);
void sos_simple_ask(SimpleProver *prover, const Field *field, int goal);
bool sos_simple_run(SimpleProver *prover, uint64_t *nodes, uint64_t limit, int *answer);

#endif
