#!/bin/sh
#SBATCH --job-name=graphgames
#SBATCH --no-kill
#
# Solves one game on all the tasks of a Slurm job. It starts a hub on the first node and a
# worker for each task, and each worker prints the result:
#
#   sbatch --ntasks=64 --mem-per-cpu=4G join.sbatch mindegree n=12 delta=6
#
# The program must be the same file on every node. Submit the same command again to resume.
#
#   GRAPHGAMES   the program (default: graphgames, on the PATH)
#   CHECKPOINTS  a directory that the nodes share, for a checkpoint of each task (default: none)
#   LISTEN       the address of the hub (default: every address of the node, on a free port)
set -eu

program=${GRAPHGAMES:-graphgames}
# The token stays in the environment, which srun passes on and only its owner can read.
GRAPHGAMES_TOKEN=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
export GRAPHGAMES_TOKEN

address=$(mktemp)
"$program" hub -listen "${LISTEN:-:0}" >"$address" &
hub=$!
trap 'kill "$hub" 2>/dev/null; rm -f "$address"' EXIT
until [ -s "$address" ]; do
	kill -0 "$hub"
	sleep 0.2
done

cpus=${SLURM_CPUS_PER_TASK:-1}
megabytes=$((${SLURM_MEM_PER_CPU:-0} * cpus))
per_task=$((${SLURM_MEM_PER_NODE:-0} * cpus / ${SLURM_CPUS_ON_NODE:-$cpus}))
if [ "$per_task" -gt 0 ] && { [ "$megabytes" -eq 0 ] || [ "$per_task" -lt "$megabytes" ]; }; then
	megabytes=$per_task
fi
if [ "$megabytes" -gt 0 ]; then
	# A process may take 10% and 64 MB more than -mem.
	set -- -mem "$((megabytes > 80 ? (megabytes - 64) * 9 / 10 : 8))MB" "$@"
fi
[ -z "${CHECKPOINTS:-}" ] || mkdir -p "$CHECKPOINTS"
# A job can inherit a kind of limit that it did not ask for, and srun refuses two kinds.
# With none, the workers get all the memory of the job.
unset SLURM_MEM_PER_NODE SLURM_MEM_PER_CPU SLURM_MEM_PER_GPU
# A worker or a node that dies does not end the others. Without --export, srun would pass on
# only what sbatch was told to, which is not the token.
# shellcheck disable=SC2016
srun --export=ALL --label --no-kill --kill-on-bad-exit=0 --wait=0 --cpus-per-task="$cpus" \
	sh -c 'exec "$@" ${CHECKPOINTS:+-checkpoint "$CHECKPOINTS/$SLURM_PROCID"}' worker \
	"$program" solve -join "$(cat "$address")" -threads "$cpus" "$@"
