#!/bin/sh
# Submits a game to Slurm as an array of PARTS jobs, and a merge that follows
# them and writes its verdict to DIR/merge.out. Run the same command again after
# tasks have failed: it submits only the jobs that are still needed. DIR and the
# program must be on a file system that the nodes share.
#
#   GRAPHGAMES    the program (default: graphgames, on the PATH)
#   PROOF         a file for the certificate (default: none)
#   SBATCH_FLAGS  more flags for sbatch, such as "--time=24:00:00 --mem=16G --cpus-per-task=4"
set -eu

if [ $# -lt 3 ]; then
	echo "usage: $0 DIR PARTS GAME key=value..." >&2
	exit 2
fi
dir=$1 parts=$2 program=${GRAPHGAMES:-graphgames}
task=$(dirname "$0")/task.sbatch
shift 2
# What an enclosing job was granted says nothing about these.
unset SLURM_ARRAY_TASK_ID SLURM_MEM_PER_NODE SLURM_MEM_PER_CPU SLURM_MEM_PER_GPU SLURM_CPUS_PER_TASK

"$program" split -dir "$dir" -parts "$parts" "$@"
# Slurm reads the whole path of a log as a pattern, in which % is written twice. A backslash is
# too, but it switches the pattern off, so that the jobs have to share a log.
logs=$(CDPATH='' cd -- "$dir" && pwd)
case $logs in
*\\*) logs=$(printf '%s\n' "$logs" | sed 's/\\/&&/g') job_log=jobs.out mode=append ;;
*) logs=$(printf '%s\n' "$logs" | sed 's/%/&&/g') job_log=job-%a.out mode=truncate ;;
esac
needed=$("$program" merge -json -dir "$dir" 2>/dev/null | sed -n 's/.*"needed":\[\([0-9,]*\)\].*/\1/p')
array=
if [ -n "$needed" ]; then
	# Slurm takes only a short list, so neighbours are written as ranges.
	needed=$(echo "$needed" | tr , '\n' | awk '
		function close_range() { printf "%s%s%s", sep, first, last == first ? "" : "-" last; sep = "," }
		NR > 1 && $1 != last + 1 { close_range() }
		NR == 1 || $1 != last + 1 { first = $1 }
		{ last = $1 }
		END { close_range() }')
	# shellcheck disable=SC2086
	array=$(sbatch --parsable --array="$needed" --output="$logs/$job_log" --open-mode="$mode" ${SBATCH_FLAGS:-} \
		"$task" "$program" work -dir "$dir" ${PROOF:+-certify})
	array=${array%%;*}
	echo "array $array runs the jobs $needed"
fi
# The merge runs after failures too: it either decides the game or names what is missing.
# shellcheck disable=SC2086
merge=$(sbatch --parsable ${array:+--dependency="afterany:$array"} --output="$logs/merge.out" ${SBATCH_FLAGS:-} \
	"$task" "$program" merge -dir "$dir" ${PROOF:+-proof "$PROOF"})
printf 'job %s will write the verdict to %s\n' "${merge%%;*}" "$dir/merge.out"
