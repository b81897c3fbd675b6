#!/bin/sh
# Reads jobs, each a record and a goal with a tab between them, and has GNU parallel give them to
# `sos solve` with this script's arguments. For each it prints a line: the job, and what the solver
# said. It fails if a solver says nothing. SOLVER is the program, JOBS how many run at once, and
# MACHINES where they run.
set -eu

# Huge pages make a large table quicker. A C library other than glibc ignores this.
solve="env GLIBC_TUNABLES=glibc.malloc.hugetlb=1 $SOLVER solve {1} --goal {2} $*"

exec parallel --jobs "$JOBS" ${MACHINES:+--sshlogin "$MACHINES"} --halt now,fail=1 \
    --colsep '\t' --tagstring '{1}\t{2}' "$solve | paste -s - | grep seconds"
