#!/bin/sh
# Reads jobs, each a record and a goal with a tab between them, and has GNU parallel give them to
# `sos solve` with this script's arguments. For each it prints a line: the job, and what the solver
# said. It fails if a solver says nothing. docs/engineers/proofs.md explains the settings SOLVER,
# TABLE, JOBS and MACHINES.
set -eu

# Huge pages make a large table quicker. A C library other than glibc ignores this.
solve="env GLIBC_TUNABLES=glibc.malloc.hugetlb=1 $SOLVER solve {1} --goal {2} --table $TABLE $*"

# Otherwise another machine runs the job in its $SHELL, and where that is unset runs nothing.
export PARALLEL_SHELL=/bin/sh

exec parallel --jobs "$JOBS" ${MACHINES:+--sshlogin "$MACHINES"} --halt now,fail=1 \
    --colsep '\t' --tagstring '{1}\t{2}' "$solve | paste -s - | grep seconds"
